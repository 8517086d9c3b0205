package rockery.cli;

import java.util.Iterator;
import java.util.List;
import rockery.puzzle.Puzzle;
import rockery.puzzle.garden.GardenPuzzle;
import rockery.puzzle.stones.StonesPuzzle;
import rockery.text.Phrase;
import rockery.text.Problem;

/** The list of puzzles. */
final class Puzzles {
    private static final List<Puzzle<?>> ALL = List.of(new StonesPuzzle(), new GardenPuzzle());

    private Puzzles() {}

    static Puzzle<?> named(String name) {
        for (Puzzle<?> puzzle : ALL) {
            if (puzzle.names().contains(name)) {
                return puzzle;
            }
        }
        throw new Problem("error.puzzle", Phrase.verbatim(name), String.join(", ", new Names()));
    }

    /** For shell completion. */
    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ALL.stream().flatMap(puzzle -> puzzle.names().stream()).iterator();
        }
    }

    /** For shell completion. */
    static final class Engines implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ALL.stream().flatMap(puzzle -> puzzle.engines().stream()).iterator();
        }
    }
}
