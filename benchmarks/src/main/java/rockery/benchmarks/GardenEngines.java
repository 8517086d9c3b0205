package rockery.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import rockery.garden.Garden;
import rockery.garden.GardenEngine;
import rockery.garden.GardenSolver;
import rockery.garden.Solution;

/** Both engines on the same 50 x 50 garden with 4 greens and 5 reds, warm and on one thread. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class GardenEngines {
    @Param
    Shape shape;

    @Param
    GardenEngine engine;

    @Param("13")
    int sites;

    private Garden garden;

    @Setup
    public void makeGarden() {
        garden = shape.garden(50, sites, 4, 5);
    }

    @Benchmark
    public Solution solve() {
        return new GardenSolver().withEngine(engine).withThreads(1).solve(garden);
    }
}
