package rockery.judge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rockery.puzzle.Puzzle;
import rockery.puzzle.SolveOptions;
import rockery.puzzle.TestCase;

/** A puzzle's built-in tests, followed by the user's own. */
public record Suite<I>(Puzzle<I> puzzle, List<TestCase<I>> tests) {
    public static final long DEFAULT_SEED = 1;

    public static <I> Suite<I> of(Puzzle<I> puzzle, long seed, @Nullable Path ownTests) {
        List<TestCase<I>> tests = new ArrayList<>(puzzle.coach().suite(seed));
        if (ownTests != null) {
            tests.addAll(TestFolder.read(puzzle, ownTests));
        }
        return new Suite<>(puzzle, List.copyOf(tests));
    }

    int answer(I input) {
        return puzzle.solve(input, SolveOptions.DEFAULT).value();
    }
}
