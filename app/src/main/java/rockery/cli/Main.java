package rockery.cli;

import java.util.List;
import java.util.concurrent.CancellationException;
import rockery.BadInputException;
import rockery.text.Language;
import rockery.text.Phrase;
import rockery.text.Problem;
import rockery.text.Terminal;

/** The entry point. Whatever goes wrong below ends here as one message. */
public final class Main {
    private static final int INTERRUPTED = 130;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Terminal.system(), List.of(arguments)));
    }

    static int run(Terminal system, List<String> arguments) {
        Terminal terminal = system.speaking(language(arguments, system.language()));
        try {
            Solve plain = Solve.ifPlain(arguments);
            int exit = plain != null ? plain.run(terminal) : RockeryCommand.run(terminal, arguments);
            if (terminal.out().checkError()) {
                throw new Problem("error.output");
            }
            return exit;
        } catch (BadInputException bad) {
            terminal.note(Problem.phrase(bad));
        } catch (CancellationException interrupted) {
            return INTERRUPTED;
        } catch (OutOfMemoryError full) {
            terminal.note(Phrase.of("error.memory"));
        } catch (RuntimeException bug) {
            terminal.note(Phrase.of("error.internal", Phrase.verbatim(bug.toString())));
        }
        return Exit.BAD_INPUT;
    }

    /** Found ahead of the parser, because its help and its errors are in this language too. */
    private static Language language(List<String> arguments, Language otherwise) {
        Language language = otherwise;
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            if (arguments.get(i).startsWith("--lang=")) {
                language = Language.of(arguments.get(i).substring("--lang=".length()));
            } else if (arguments.get(i).equals("--lang") && i + 1 < arguments.size()) {
                language = Language.of(arguments.get(i + 1));
            }
        }
        return language;
    }
}
