package rockery.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Something to say, in whichever language it is asked for. A page asks for both. */
@FunctionalInterface
public interface Phrase {
    String in(Language language);

    /** Returns the phrase under a key of {@code messages.properties}. A value may be a phrase itself. */
    static Phrase of(String key, Object... values) {
        return language -> {
            Object[] worded = values.clone();
            for (int i = 0; i < worded.length; i++) {
                if (worded[i] instanceof Phrase phrase) {
                    worded[i] = phrase.in(language);
                }
            }
            return String.format(Locale.ROOT, language.bundle("messages").getString(key), worded);
        };
    }

    /** Returns a count with its noun, from the keys {@code noun.one} and {@code noun.many}. */
    static Phrase count(String noun, long count) {
        return of(noun + (count == 1 ? ".one" : ".many"), count);
    }

    /** Returns a user's text, less the control characters that would command a terminal. */
    static Phrase verbatim(String text) {
        Pattern controls = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
        return language -> controls.matcher(text.replace("\r\n", "\n")).replaceAll("?");
    }
}
