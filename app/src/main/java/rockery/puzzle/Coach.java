package rockery.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** What the judge needs of a puzzle: its tests, how an input shrinks, and its mistakes. */
public interface Coach<I> {
    /** Returns the tests, all within the judge's limits and the small ones first. */
    List<TestCase<I>> suite(long seed);

    boolean withinJudgeLimits(I input);

    /** Returns the inputs that are one step smaller, the boldest steps first. */
    List<I> smaller(I input);

    /**
     * Names the mistake that explains a wrong answer, if exactly one does.
     *
     * @param program the program's answer to the counterexample and to each probe of the suite
     */
    Optional<Diagnosis> diagnose(I counterexample, ToIntFunction<I> program);
}
