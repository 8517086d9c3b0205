package rockery.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rockery.puzzle.SolveOptions;

/** The options that {@code solve} and {@code explain} share. */
final class SearchOptions {
    @Option(names = "--threads", paramLabel = "N", converter = Values.Count.class)
    int threads = SolveOptions.EVERY_CORE;

    @Option(names = "--time-limit", paramLabel = "SECONDS", converter = Values.Seconds.class)
    double seconds = Double.POSITIVE_INFINITY;

    SolveOptions on(@Nullable String engine) {
        return new SolveOptions(engine, threads, seconds, null);
    }
}
