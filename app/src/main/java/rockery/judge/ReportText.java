package rockery.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rockery.judge.Report.Counterexample;
import rockery.judge.run.Limits;
import rockery.judge.run.Verdict;
import rockery.puzzle.Diagnosis;
import rockery.replay.Explanation;
import rockery.replay.Replay;
import rockery.text.Block;
import rockery.text.Phrase;
import rockery.text.Screen;

/** A report in words. */
public final class ReportText {
    /** A program that a signal ends has no message of its own, and exits with 128 plus the signal. */
    private static final Map<Integer, String> SIGNALS =
            Map.of(132, "SIGILL", 134, "SIGABRT", 136, "SIGFPE", 137, "SIGKILL", 139, "SIGSEGV");

    private final Report report;

    public ReportText(Report report) {
        this.report = report;
    }

    public List<Block> forTerminal(Screen screen) {
        List<Block> blocks = forPage();
        explanation().ifPresent(explanation -> blocks.addAll(explanation.picture(screen)));
        return blocks;
    }

    /** Leaves out the explanation's picture, as the page has the replay. */
    public List<Block> forPage() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading("verdict." + report.verdict()));
        if (report.usage() == null) {
            blocks.add(Block.listing(Phrase.verbatim(report.message())));
        } else {
            blocks.add(Block.text(score()));
            blocks.add(Block.text(usage(report.usage())));
        }
        if (report.counterexample() != null) {
            addCounterexample(report.counterexample(), blocks);
        }
        explanation().ifPresent(explanation -> blocks.addAll(explanation.summary()));
        return blocks;
    }

    public Optional<Replay> replay() {
        return explanation().flatMap(Explanation::replay);
    }

    private Optional<Explanation> explanation() {
        return Optional.ofNullable(report.counterexample()).map(Counterexample::explanation);
    }

    private Phrase score() {
        Counterexample failure = report.counterexample();
        if (failure == null) {
            return Phrase.of("judge.all-passed", report.total());
        }
        // A probe is named for a mistake, and its name would read as a diagnosis.
        String key = failure.test().probe() ? "judge.failed" : "judge.failed-named";
        return Phrase.of(
                key,
                report.passed(),
                report.total(),
                report.passed() + 1,
                Phrase.verbatim(failure.test().name()));
    }

    private static Phrase usage(Report.Usage usage) {
        Limits limits = usage.program().limits();
        String seconds =
                BigDecimal.valueOf(limits.seconds()).stripTrailingZeros().toPlainString();
        Phrase memory = usage.kilobytes() == 0
                ? Phrase.of("judge.no-memory")
                : Phrase.of("judge.memory", usage.megabytes(), limits.megabytes());
        return Phrase.of("judge.usage", usage.program().name(), usage.seconds(), seconds, memory);
    }

    private void addCounterexample(Counterexample failure, List<Block> blocks) {
        blocks.add(Block.heading("judge.counterexample"));
        blocks.add(Block.text("smallness." + failure.smallness()));
        blocks.add(Block.listing(Phrase.verbatim(failure.input())));
        blocks.add(Block.text("judge.expected", failure.expected()));
        if (failure.actual().contains("\n")) {
            blocks.add(Block.text("judge.actual", ""));
            blocks.add(Block.listing(Phrase.verbatim(failure.actual())));
        } else {
            Phrase actual = failure.actual().isEmpty() ? Phrase.of("judge.nothing") : Phrase.verbatim(failure.actual());
            blocks.add(Block.text("judge.actual", actual));
        }
        if (report.verdict() == Verdict.RE) {
            int exitCode = failure.execution().exitCode();
            String signal = SIGNALS.get(exitCode);
            blocks.add(signal == null ? Block.text("judge.exit", exitCode) : Block.text("judge." + signal));
        }
        if (!report.message().isEmpty()) {
            blocks.add(Block.text("judge.errors"));
            blocks.add(Block.listing(Phrase.verbatim(report.message())));
        }
        Diagnosis diagnosis = failure.diagnosis();
        if (diagnosis != null) {
            blocks.add(Block.heading("judge.mistake", diagnosis.id()));
            blocks.add(Block.text("mistake." + diagnosis.id()));
            blocks.addAll(diagnosis.parting());
        }
    }
}
