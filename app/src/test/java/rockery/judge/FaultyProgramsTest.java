package rockery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rockery.Tools;
import rockery.cli.Cli;
import rockery.garden.Garden;
import rockery.text.Resources;

/** Judges the programs of {@code faults.txt}, which share no code with Rockery's own readings of the mistakes. */
class FaultyProgramsTest {
    @TempDir
    Path folder;

    record Fault(String program, String verdict, String mistake, String description, List<String> edits) {
        static Fault parse(String paragraph) {
            List<String> lines = paragraph.lines().toList();
            String[] heading = lines.get(0).split(" ", 4);
            String mistake = heading[2].equals("-") ? null : heading[2];
            return new Fault(heading[0], heading[1], mistake, heading[3], lines.subList(1, lines.size()));
        }

        String source() {
            String source = resource(program);
            for (String edit : edits) {
                // \n is a line end, except inside a C string.
                String[] sides = edit.replaceAll("\\\\n(?!\")", "\n").split(" ==>", 2);
                assertThat(source).contains(sides[0]);
                source = source.replace(sides[0], sides[1]);
            }
            return source;
        }

        @Override
        public String toString() {
            return program + ": " + description;
        }
    }

    static Stream<Fault> faults() {
        return Arrays.stream(resource("faults.txt").split("\n\n")).skip(1).map(Fault::parse);
    }

    private static String resource(String name) {
        return Resources.read(FaultyProgramsTest.class, "/programs/" + name);
    }

    @BeforeEach
    void needsACompiler() {
        Tools.require("gcc");
    }

    private Cli judge(String name, String source) throws IOException {
        return Cli.run("judge", name.substring(0, 6), Files.writeString(folder.resolve(name), source), "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"garden-queue.c", "garden-waves.c", "stones-queue.c", "stones-sorted.c"})
    void theUneditedProgramsAreAccepted(String name) throws IOException {
        Cli run = judge(name, resource(name));
        assertThat(run.field("verdict")).as(run.out()).isEqualTo("AC");
        assertThat(run.field("passed")).isEqualTo(run.field("total"));
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @MethodSource("faults")
    void getsItsVerdictAndOnlyItsDiagnosis(Fault fault) throws IOException {
        Cli run = judge(fault.program(), fault.source());
        assertThat(run.field("verdict")).as("%s: %s", fault, run).isEqualTo(fault.verdict());
        assertThat(run.field("diagnosis")).as("%s: %s", fault, run).isEqualTo(fault.mistake());
        assertThat(run.exit()).isEqualTo(1);

        JsonObject counterexample = run.json().getAsJsonObject("counterexample");
        String input = counterexample.get("input").getAsString();
        String puzzle = fault.program().substring(0, 6);
        assertThat(Cli.piping(input, "solve", puzzle).out())
                .isEqualTo(counterexample.get("expected").getAsString() + "\n");
        if (puzzle.equals("garden") && fault.mistake() != null) {
            Garden garden = Garden.parse(input);
            assertThat(garden.rows() * garden.columns()).isBetween(4, 9);
        }
    }
}
