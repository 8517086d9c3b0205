package rockery.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rockery.puzzle.ExplainOptions;
import rockery.puzzle.Puzzle;
import rockery.replay.Explanation;
import rockery.replay.Page;
import rockery.text.Block;
import rockery.text.OutputFile;
import rockery.text.Phrase;
import rockery.text.Problem;
import rockery.text.Progress;
import rockery.text.Terminal;

@Command(name = "explain")
final class ExplainCommand extends PuzzleCommand {
    @Parameters(index = "1..*", paramLabel = "INPUT", descriptionKey = "input")
    List<File> inputs = new ArrayList<>();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    @Option(names = "--play")
    boolean play;

    @Option(names = "--green", paramLabel = "ROW,COLUMN")
    List<String> green = new ArrayList<>();

    @Option(names = "--red", paramLabel = "ROW,COLUMN")
    List<String> red = new ArrayList<>();

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    public int run(Terminal terminal) throws InterruptedException {
        List<Source> sources =
                Source.of(puzzle(), inputs.stream().map(File::getPath).toList());
        if (sources.size() > 1) {
            throw new Problem("error.one-input");
        }
        Source source = sources.get(0);
        OutputFile page = html == null ? null : new OutputFile(html, source.file());
        Explanation explanation = explain(puzzle(), source, terminal);
        if (page != null) {
            Phrase subject = Pages.subject(puzzle(), source.file());
            page.write(Page.render(subject, explanation.summary(), explanation.replay(), terminal.language()));
        }
        show(explanation, terminal);
        if (page != null) {
            terminal.note(Phrase.of("page.written", Phrase.verbatim(page.toString())));
        }
        return explanation.proven() ? Exit.DONE : Exit.NOT_PROVEN;
    }

    private <I> Explanation explain(Puzzle<I> puzzle, Source source, Terminal terminal) {
        I input = source.read(puzzle, terminal);
        ExplainOptions wishes = new ExplainOptions(green, red, html != null, terminal.language());
        try (Progress progress = new Progress(terminal, "progress.search", search.seconds)) {
            return puzzle.explain(input, search.on(null).reportingTo(progress), wishes);
        }
    }

    private void show(Explanation explanation, Terminal terminal) throws InterruptedException {
        if (json) {
            terminal.print(explanation);
        } else if (play && terminal.screen().motion()) {
            terminal.print(explanation.summary());
            explanation.play(terminal);
        } else {
            List<Block> blocks = new ArrayList<>(explanation.summary());
            blocks.addAll(explanation.picture(terminal.screen()));
            terminal.print(blocks);
        }
    }
}
