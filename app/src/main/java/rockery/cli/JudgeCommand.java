package rockery.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rockery.judge.Judge;
import rockery.judge.Report;
import rockery.judge.ReportText;
import rockery.judge.Suite;
import rockery.judge.run.Submission;
import rockery.puzzle.Puzzle;
import rockery.replay.Page;
import rockery.text.OutputFile;
import rockery.text.Phrase;
import rockery.text.Problem;
import rockery.text.Terminal;

@Command(name = "judge")
final class JudgeCommand extends PuzzleCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "SOURCE", descriptionKey = "source")
    @Nullable
    Path source;

    @Option(names = "--run", paramLabel = "COMMAND")
    @Nullable
    String command;

    @Option(names = "--json")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    @Option(names = "--tests", paramLabel = "DIR")
    @Nullable
    Path tests;

    @Option(names = "--seed", paramLabel = "N")
    long seed = Suite.DEFAULT_SEED;

    @Option(names = "--jobs", paramLabel = "N", converter = Values.Count.class)
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--time-limit", paramLabel = "SECONDS", converter = Values.Seconds.class)
    @Nullable
    Double seconds;

    @Option(names = "--memory-limit", paramLabel = "MB", converter = Values.Count.class)
    @Nullable
    Integer megabytes;

    @Option(names = "--sanitize")
    boolean sanitize;

    @Override
    public int run(Terminal terminal) throws InterruptedException {
        if ((source == null) == (command == null) || (command != null && command.isBlank())) {
            throw new Problem("error.source-or-run");
        }
        OutputFile page = html == null ? null : new OutputFile(html, source);
        Report report = judge(puzzle(), terminal);
        ReportText text = new ReportText(report);
        if (json) {
            terminal.print(report);
        } else {
            terminal.print(text.forTerminal(terminal.screen()));
        }
        if (page != null) {
            page.write(
                    Page.render(Pages.subject(puzzle(), source), text.forPage(), text.replay(), terminal.language()));
            terminal.note(Phrase.of("page.written", Phrase.verbatim(page.toString())));
        }
        return report.accepted() ? Exit.DONE : Exit.REJECTED;
    }

    private <I> Report judge(Puzzle<I> puzzle, Terminal terminal) throws InterruptedException {
        Suite<I> suite = Suite.of(puzzle, seed, tests);
        return new Judge<>(suite, jobs, terminal).judge(new Submission(source, command, seconds, megabytes, sanitize));
    }
}
