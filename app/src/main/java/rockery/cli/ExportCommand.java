package rockery.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rockery.judge.Suite;
import rockery.judge.TestFolder;
import rockery.text.Phrase;
import rockery.text.Terminal;

@Command(name = "export")
final class ExportCommand extends PuzzleCommand {
    @Parameters(index = "1", paramLabel = "DIR", descriptionKey = "folder")
    Path folder = Path.of("");

    @Option(names = "--seed", paramLabel = "N")
    long seed = Suite.DEFAULT_SEED;

    @Override
    public int run(Terminal terminal) {
        Suite<?> suite = Suite.of(puzzle(), seed, null);
        TestFolder.write(suite, folder);
        terminal.note(Phrase.of("export.written", suite.tests().size(), Phrase.verbatim(folder.toString())));
        return Exit.DONE;
    }
}
