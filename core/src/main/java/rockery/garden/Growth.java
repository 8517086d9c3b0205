package rockery.garden;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import rockery.garden.search.Spread;

/** What one placement grows: for each cell, what reached it and when. Immutable. */
public final class Growth {
    private static final Cover[] COVERS = {Cover.NOTHING, Cover.GREEN, Cover.RED, Cover.FLOWER};

    private final Garden garden;
    private final Spread spread;

    Growth(Garden garden, Spread spread) {
        this.garden = garden;
        this.spread = spread;
    }

    /**
     * Returns what covers a cell in the end.
     *
     * @throws IndexOutOfBoundsException if the cell is outside the garden
     */
    public Cover cover(Cell cell) {
        return COVERS[spread.cover(garden.index(cell))];
    }

    /**
     * Returns the second in which a cell was reached, if it was. Sowing is second 0.
     *
     * @throws IndexOutOfBoundsException if the cell is outside the garden
     */
    public OptionalInt second(Cell cell) {
        int index = garden.index(cell);
        return spread.cover(index) == Spread.NOTHING ? OptionalInt.empty() : OptionalInt.of(spread.second(index));
    }

    /** Returns the last second in which any cell was reached. */
    public int lastSecond() {
        return spread.lastSecond();
    }

    /** Returns the flowers by second, then row, then column. Takes time in proportion to the cells. */
    public List<Cell> flowers() {
        List<Cell> flowers = new ArrayList<>();
        for (int index = 0; index < garden.terrain().size(); index++) {
            if (spread.cover(index) == Spread.FLOWER) {
                flowers.add(garden.cell(index));
            }
        }
        flowers.sort(Comparator.comparingInt(flower -> spread.second(garden.index(flower))));
        return List.copyOf(flowers);
    }
}
