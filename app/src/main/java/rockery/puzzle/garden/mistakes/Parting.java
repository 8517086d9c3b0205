package rockery.puzzle.garden.mistakes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rockery.garden.Cell;
import rockery.garden.Cover;
import rockery.garden.Garden;
import rockery.garden.GardenSolver;
import rockery.garden.Placement;
import rockery.replay.GardenExplanation;
import rockery.replay.GardenGrid;
import rockery.replay.GardenGrid.Mark;
import rockery.text.Block;
import rockery.text.Phrase;
import rockery.text.Screen;

/** Shows on a counterexample where the right rule and the misread one part. */
final class Parting {
    private static final Reading RIGHT = new Reading();

    private Parting() {}

    /** Plays both on the placement that gives the higher of the two answers, and names the first cell that differs. */
    static List<Block> ofRules(Garden garden, Reading misread) {
        Placement placement = best(garden, misread.answer(garden) > RIGHT.answer(garden) ? misread : RIGHT);
        Plot right = RIGHT.play(garden, placement);
        Plot wrong = misread.play(garden, placement);
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.text("parting.sow", GardenExplanation.sowing(placement)));
        firstDifference(right, wrong)
                .ifPresent(cell -> blocks.add(Block.text(
                        "parting.cell", GardenGrid.names(List.of(cell)), fate(right, cell), fate(wrong, cell))));
        blocks.add(Block.text(
                "parting.sides",
                Phrase.count("flowers", right.flowers()),
                Phrase.count("flowers", misread.count(wrong))));
        blocks.add(sideBySide(right, wrong));
        return blocks;
    }

    static List<Block> ofPlacements(Garden garden, int actual) {
        Placement best = best(garden, RIGHT);
        Plot missed = RIGHT.play(garden, best);
        Block sentence =
                Block.text("parting.missed", GardenExplanation.sowing(best), Phrase.count("flowers", missed.flowers()));
        return Placements.of(garden).stream()
                .map(placement -> RIGHT.play(garden, placement))
                .filter(plot -> plot.flowers() == actual)
                .findFirst()
                .map(tried -> List.of(sentence, Block.text("parting.tried", actual), sideBySide(missed, tried)))
                .orElse(List.of(sentence));
    }

    private static Placement best(Garden garden, Reading reading) {
        // The explanation's own placement wins a draw, so that the two pictures can be compared.
        List<Placement> placements = new ArrayList<>(Placements.of(garden));
        placements.add(0, new GardenSolver().solve(garden).placement());
        return Collections.max(
                placements, Comparator.comparingInt(placement -> reading.count(reading.play(garden, placement))));
    }

    private static Optional<Cell> firstDifference(Plot right, Plot wrong) {
        return Stream.concat(right.patches.keySet().stream(), wrong.patches.keySet().stream())
                .filter(cell ->
                        !right.mark(cell).equals(wrong.mark(cell)) || right.flowersAt(cell) != wrong.flowersAt(cell))
                .min(Comparator.comparingInt((Cell cell) -> partingSecond(right.mark(cell), wrong.mark(cell)))
                        .thenComparing(Placements.BY_POSITION));
    }

    /** A cell that blooms late was alike until then; any other differs from its first arrival on. */
    private static int partingSecond(Mark right, Mark wrong) {
        if (right.cover() == Cover.NOTHING || wrong.cover() == Cover.FLOWER) {
            return wrong.second();
        }
        return wrong.cover() == Cover.NOTHING ? right.second() : Math.min(right.second(), wrong.second());
    }

    private static Phrase fate(Plot plot, Cell cell) {
        Mark mark = plot.mark(cell);
        int usual = mark.cover() == Cover.FLOWER ? 1 : 0;
        return plot.flowersAt(cell) == usual
                ? Phrase.of("fate." + mark.cover(), mark.second())
                : Phrase.of("fate.counted", Phrase.count("flowers", plot.flowersAt(cell)));
    }

    private static Block sideBySide(Plot left, Plot right) {
        int last = Stream.concat(left.patches.values().stream(), right.patches.values().stream())
                .mapToInt(patch -> patch.second)
                .max()
                .orElse(0);
        GardenGrid grid = new GardenGrid(left.garden, last, Screen.PLAIN);
        List<String> leftLines = grid.lines(left::mark, last);
        List<String> rightLines = grid.lines(right::mark, last);
        int width = leftLines.get(1).length();
        StringBuilder both = new StringBuilder();
        for (int i = 0; i < leftLines.size(); i++) {
            both.append(("%-" + width + "s   |   %s\n").formatted(leftLines.get(i), rightLines.get(i)));
        }
        return Block.listing(Phrase.verbatim(both.toString()));
    }
}
