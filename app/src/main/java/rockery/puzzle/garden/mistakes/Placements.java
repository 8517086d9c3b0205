package rockery.puzzle.garden.mistakes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rockery.garden.Cell;
import rockery.garden.Garden;
import rockery.garden.Placement;

/** Lists the placements of a small garden: each choice of sites in turn, and within it each choice of greens. */
final class Placements {
    static final Comparator<Cell> BY_POSITION =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

    private Placements() {}

    static List<Placement> of(Garden garden) {
        List<Placement> all = new ArrayList<>();
        for (List<Cell> sown : combinations(garden.sites(), garden.greens() + garden.reds())) {
            for (List<Cell> green : combinations(sown, garden.greens())) {
                List<Cell> red = new ArrayList<>(sown);
                red.removeAll(green);
                all.add(new Placement(green, red));
            }
        }
        return all;
    }

    private static List<List<Cell>> combinations(List<Cell> cells, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        List<List<Cell>> all = new ArrayList<>();
        for (int first = 0; first + size <= cells.size(); first++) {
            for (List<Cell> rest : combinations(cells.subList(first + 1, cells.size()), size - 1)) {
                List<Cell> chosen = new ArrayList<>(List.of(cells.get(first)));
                chosen.addAll(rest);
                all.add(chosen);
            }
        }
        return all;
    }
}
