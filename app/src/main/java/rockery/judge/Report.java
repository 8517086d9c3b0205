package rockery.judge;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rockery.judge.run.Execution;
import rockery.judge.run.Program;
import rockery.judge.run.Verdict;
import rockery.puzzle.Diagnosis;
import rockery.puzzle.TestCase;
import rockery.replay.Explanation;
import rockery.text.JsonFields;

/**
 * The outcome of judging a program.
 *
 * @param passed the tests before the first that failed
 * @param usage null if the program did not compile
 * @param message the compiler's words, or the program's standard error on the counterexample
 */
public record Report(
        Verdict verdict,
        int passed,
        int total,
        @Nullable Usage usage,
        @Nullable Counterexample counterexample,
        String message)
        implements JsonFields {
    private static final int LONGEST_OUTPUT = 1000;

    /** The slowest test's time and the peak memory, which is 0 where it was not measured. */
    record Usage(Program program, double seconds, long kilobytes) {
        static Usage of(Program program, List<Execution> runs) {
            return new Usage(
                    program,
                    runs.stream().mapToDouble(Execution::seconds).max().orElse(0),
                    runs.stream().mapToLong(Execution::kilobytes).max().orElse(0));
        }

        long megabytes() {
            return (kilobytes + 1023) / 1024;
        }
    }

    /** How far shrinking got. {@code smallness.NAME} in the messages words each. */
    enum Smallness {
        AS_TESTED,
        MINIMAL,
        OUT_OF_TIME,
        VARIES,
        PAST_LIMITS
    }

    /** An input on which the program fails, and the test that it came from. */
    record Counterexample(
            TestCase<?> test,
            String input,
            int expected,
            Execution execution,
            Smallness smallness,
            @Nullable Explanation explanation,
            @Nullable Diagnosis diagnosis) {
        String actual() {
            String output = execution.output();
            return output.length() <= LONGEST_OUTPUT ? output : output.substring(0, LONGEST_OUTPUT) + " [...]";
        }
    }

    static Report compileError(int total, String message) {
        return new Report(Verdict.CE, 0, total, null, null, message);
    }

    public boolean accepted() {
        return verdict == Verdict.AC;
    }

    @Override
    public void writeTo(JsonWriter json) throws IOException {
        json.name("verdict").value(verdict.name());
        json.name("passed").value(passed);
        json.name("total").value(total);
        if (counterexample == null) {
            json.name("counterexample").nullValue();
        } else {
            json.name("counterexample").beginObject();
            json.name("input").value(counterexample.input());
            json.name("expected").value(Integer.toString(counterexample.expected()));
            json.name("actual").value(counterexample.actual());
            json.name("minimal").value(counterexample.smallness() == Smallness.MINIMAL);
            json.endObject();
        }
        Diagnosis diagnosis = counterexample == null ? null : counterexample.diagnosis();
        json.name("diagnosis").value(diagnosis == null ? null : diagnosis.id());
        json.name("message").value(message.isEmpty() ? null : message);
        json.name("seconds").value(usage == null ? null : Double.valueOf(Math.round(usage.seconds() * 100) / 100.0));
        json.name("megabytes").value(usage == null || usage.kilobytes() == 0 ? null : Long.valueOf(usage.megabytes()));
    }
}
