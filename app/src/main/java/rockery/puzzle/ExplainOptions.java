package rockery.puzzle;

import java.util.List;
import rockery.text.Language;

/**
 * What to explain.
 *
 * @param green the user's own green cells as typed, such as {@code 1,2}
 * @param page whether a page will be drawn, so that an input too large for one is refused before the search
 * @param language the language of any sentence in JSON
 */
public record ExplainOptions(List<String> green, List<String> red, boolean page, Language language) {
    public static final ExplainOptions BEST = new ExplainOptions(List.of(), List.of(), false, Language.EN);

    public boolean hasOwnPlacement() {
        return !green.isEmpty() || !red.isEmpty();
    }
}
