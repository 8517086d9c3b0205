package rockery.judge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import rockery.judge.Report.Counterexample;
import rockery.judge.Report.Smallness;
import rockery.judge.run.Builder;
import rockery.judge.run.CompileError;
import rockery.judge.run.Execution;
import rockery.judge.run.Program;
import rockery.judge.run.Runner;
import rockery.judge.run.Submission;
import rockery.judge.run.Verdict;
import rockery.judge.run.Workspace;
import rockery.puzzle.Coach;
import rockery.puzzle.Diagnosis;
import rockery.puzzle.ExplainOptions;
import rockery.puzzle.SolveOptions;
import rockery.puzzle.TestCase;
import rockery.replay.Explanation;
import rockery.text.Phrase;
import rockery.text.Problem;
import rockery.text.Progress;
import rockery.text.Terminal;

/** Builds a program, tests it up to its first failure, shrinks that failure, and names the mistake if it can. */
public final class Judge<I> {
    private static final double MIN_SHRINK_SECONDS = 3.5;
    private static final double MAX_SHRINK_SECONDS = 9;
    private static final int REPEATS = 3;

    // What a shell returns for a command that it cannot run, and for one that it cannot find.
    private static final List<Integer> NOT_STARTED = List.of(126, 127);

    private final Suite<I> suite;
    private final Coach<I> coach;
    private final int jobs;
    private final Terminal terminal;

    public Judge(Suite<I> suite, int jobs, Terminal terminal) {
        this.suite = suite;
        this.coach = suite.puzzle().coach();
        this.jobs = jobs;
        this.terminal = terminal;
    }

    public Report judge(Submission submission) throws InterruptedException {
        try (Workspace workspace = new Workspace()) {
            Program program = new Builder(workspace, submission).build();
            try (Trials<I> trials = new Trials<>(suite, new Runner(workspace, program), jobs)) {
                List<Trial<I>> tested = test(trials);
                Execution first = tested.get(0).execution();
                if (submission.command() != null && NOT_STARTED.contains(first.exitCode())) {
                    throw new Problem("error.command", Phrase.verbatim(first.errors()));
                }
                return report(program, tested, trials);
            }
        } catch (CompileError error) {
            return Report.compileError(suite.tests().size(), String.valueOf(error.getMessage()));
        } catch (IOException failure) {
            throw new Problem("error.workspace", Phrase.verbatim(failure.toString()));
        } catch (UncheckedIOException failure) {
            throw new Problem("error.workspace", Phrase.verbatim(String.valueOf(failure.getMessage())));
        }
    }

    private List<Trial<I>> test(Trials<I> trials) throws InterruptedException {
        List<I> inputs = suite.tests().stream().map(TestCase::input).toList();
        AtomicInteger done = new AtomicInteger();
        try (Progress progress = new Progress(terminal, "progress.tests", Double.POSITIVE_INFINITY)) {
            return trials.until(
                    trial -> {
                        progress.accept((double) done.incrementAndGet() / inputs.size());
                        return trial.verdict() != Verdict.AC;
                    },
                    inputs);
        }
    }

    private Report report(Program program, List<Trial<I>> tested, Trials<I> trials)
            throws IOException, InterruptedException {
        Report.Usage usage =
                Report.Usage.of(program, tested.stream().map(Trial::execution).toList());
        Trial<I> last = tested.get(tested.size() - 1);
        int total = suite.tests().size();
        if (last.verdict() == Verdict.AC) {
            return new Report(Verdict.AC, total, total, usage, null, "");
        }
        Counterexample counterexample = study(suite.tests().get(tested.size() - 1), last, program, trials);
        return new Report(
                last.verdict(),
                tested.size() - 1,
                total,
                usage,
                counterexample,
                counterexample.execution().errors());
    }

    private Counterexample study(TestCase<I> test, Trial<I> failure, Program program, Trials<I> trials)
            throws IOException, InterruptedException {
        Trial<I> smallest = failure;
        Smallness smallness = Smallness.AS_TESTED;
        Optional<Diagnosis> diagnosis = Optional.empty();
        Explanation explanation = null;
        // Running out of time, memory or output is about size, and would take the whole limit at each step.
        if (failure.verdict() == Verdict.WA || failure.verdict() == Verdict.RE) {
            Shrinker.Shrunk<I> shrunk = shrink(failure, program, trials);
            smallest = shrunk.trial();
            smallness = shrunk.minimal() ? Smallness.MINIMAL : Smallness.OUT_OF_TIME;
            if (coach.withinJudgeLimits(smallest.input())) {
                explanation = suite.puzzle().explain(smallest.input(), SolveOptions.DEFAULT, ExplainOptions.BEST);
                if (repeats(smallest, trials)) {
                    diagnosis = diagnose(smallest, trials);
                } else {
                    smallness = Smallness.VARIES;
                }
            }
        }
        return new Counterexample(
                test,
                TestCase.text(smallest.input()),
                smallest.expected(),
                smallest.execution(),
                coach.withinJudgeLimits(smallest.input()) ? smallness : Smallness.PAST_LIMITS,
                explanation,
                diagnosis.orElse(null));
    }

    /** A language with a longer time limit is slower to start too, and so gets longer. */
    private Shrinker.Shrunk<I> shrink(Trial<I> failure, Program program, Trials<I> trials) throws InterruptedException {
        double seconds = Math.min(
                MAX_SHRINK_SECONDS,
                MIN_SHRINK_SECONDS * Math.max(1, program.limits().seconds() / 2));
        try (Progress progress = new Progress(terminal, "progress.shrink", seconds)) {
            return new Shrinker<>(coach, trials, seconds, progress).shrink(failure);
        }
    }

    private boolean repeats(Trial<I> failure, Trials<I> trials) throws IOException, InterruptedException {
        for (int i = 0; i < REPEATS; i++) {
            Trial<I> again = trials.afresh(failure.input());
            if (!again.failsLike(failure)
                    || !again.execution().answer().equals(failure.execution().answer())) {
                return false;
            }
        }
        return true;
    }

    /** Every listed mistake gives a plain number for every probe, so anything else ends the search for one. */
    private Optional<Diagnosis> diagnose(Trial<I> counterexample, Trials<I> trials) throws InterruptedException {
        List<I> inputs = new ArrayList<>(List.of(counterexample.input()));
        suite.tests().stream().filter(TestCase::probe).map(TestCase::input).forEach(inputs::add);
        Map<String, Integer> answers = new HashMap<>();
        for (Trial<I> trial : trials.until(probe -> probe.execution().answer().isEmpty(), inputs)) {
            if (trial.execution().answer().isEmpty()) {
                return Optional.empty();
            }
            answers.put(trial.input().toString(), trial.execution().answer().getAsInt());
        }
        return coach.diagnose(counterexample.input(), input -> Objects.requireNonNull(answers.get(input.toString())));
    }
}
