package rockery.cli;

import picocli.CommandLine.Parameters;
import rockery.puzzle.Puzzle;

/** What every subcommand starts with. */
abstract class PuzzleCommand implements RockeryCommand.Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "PUZZLE",
            completionCandidates = Puzzles.Names.class,
            descriptionKey = "puzzle")
    String puzzleName = "";

    Puzzle<?> puzzle() {
        return Puzzles.named(puzzleName);
    }
}
