package rockery.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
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

/** Whole runs of {@code ./rockery}, as a user waits for them. A run that prints the wrong thing stops the benchmark. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 5)
@Fork(1)
public class Commands {
    /** A garden of ten sites, at two sizes that are tenfold apart. */
    @State(Scope.Benchmark)
    public static class LargeGarden {
        @Param
        Shape shape = Shape.OPEN;

        @Param({"316", "1000"})
        int side;

        String text = "";

        @Setup
        public void makeGarden() {
            text = shape.garden(side, 10, 3, 4).toString();
        }
    }

    /** A garden program, and what its report must hold. */
    @State(Scope.Benchmark)
    public static class Judged {
        @Param({"examples/WrongGarden.java", "examples/wrong-garden.cpp"})
        String source = "";

        @Param("Likely")
        String expect = "";
    }

    @Benchmark
    public void growth(LargeGarden garden) throws IOException, InterruptedException {
        run(garden.text, "\"proven\":true", "solve", "garden", "--json");
    }

    @Benchmark
    public void judge(Judged program) throws IOException, InterruptedException {
        run("", program.expect, "judge", "garden", program.source, "--lang=en");
    }

    private static void run(String input, String expected, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("./rockery"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        if (!output.contains(expected)) {
            throw new IllegalStateException(output);
        }
    }
}
