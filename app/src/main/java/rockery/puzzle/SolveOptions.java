package rockery.puzzle;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How to search. A puzzle ignores what its engines have no use for.
 *
 * @param engine one of the puzzle's engines, or null for its default
 * @param seconds the time limit, which may be infinite
 */
public record SolveOptions(
        @Nullable String engine,
        int threads,
        double seconds,
        @Nullable DoubleConsumer progress) {
    public static final int EVERY_CORE = Integer.MAX_VALUE;
    public static final SolveOptions DEFAULT = new SolveOptions(null, EVERY_CORE, Double.POSITIVE_INFINITY, null);

    public SolveOptions reportingTo(DoubleConsumer progress) {
        return new SolveOptions(engine, threads, seconds, progress);
    }
}
