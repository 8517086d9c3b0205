package rockery.puzzle;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import rockery.replay.Explanation;

/**
 * One puzzle's back end.
 *
 * @param <I> a valid input, whose {@code toString} is its text in the judge's format
 */
public interface Puzzle<I> {
    /** Returns the puzzle's name, then its other names. */
    List<String> names();

    /** Returns the engines' names, the default first. */
    List<String> engines();

    I parse(String text);

    /** Reads an input as it is typed, and stops at its end. */
    I read(Reader keyboard) throws IOException;

    /** Returns the text of an input, if these arguments spell one out and are not the names of files. */
    Optional<String> spelledOut(List<String> arguments);

    Answer solve(I input, SolveOptions options);

    Explanation explain(I input, SolveOptions options, ExplainOptions wishes);

    Coach<I> coach();
}
