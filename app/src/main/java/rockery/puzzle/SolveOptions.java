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

    /** Takes the time that reading took off the limit, but leaves half of it, in case the input was slow to come. */
    public SolveOptions afterReading(long nanos) {
        return new SolveOptions(engine, threads, Math.max(seconds / 2, seconds - nanos / 1e9), progress);
    }

    public SolveOptions reportingTo(DoubleConsumer progress) {
        return new SolveOptions(engine, threads, seconds, progress);
    }
}
