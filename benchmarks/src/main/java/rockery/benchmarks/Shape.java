package rockery.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import rockery.garden.Garden;

/** Square gardens, from easy to hard for the fast engine. */
public enum Shape {
    /** No lakes, and sites anywhere. */
    OPEN,
    /** A quarter of the cells are lakes. */
    LAKES,
    /** Corridors, with a few loops. */
    MAZE,
    /** Sites on the diagonal, so that two whole quadrants are tied. */
    DIAGONAL,
    /**
     * The worst found. The sites lie on a diagonal, so most cells are tied; and scattered lakes let flowers cut large
     * regions off, so the bounds stay far above the truth.
     */
    DIAGONAL_LAKES;

    Garden garden(int side, int sites, int greens, int reds) {
        Random random = new Random(1);
        int[] cells = new int[side * side];
        List<Integer> places = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            int row = cell / side;
            int column = cell % side;
            boolean nearCentre = Math.abs(2 * row - side) <= sites + 4;
            boolean lined = this == DIAGONAL || this == DIAGONAL_LAKES;
            cells[cell] = isLake(row, column, random) ? 0 : 1;
            if (lined ? row == column && nearCentre : cells[cell] == 1) {
                places.add(cell);
            }
        }
        if (this == MAZE) {
            carve(cells, side, random);
        }
        Collections.shuffle(places, random);
        places.subList(0, sites).forEach(cell -> cells[cell] = 2);
        StringBuilder text = new StringBuilder(side + " " + side + " " + greens + " " + reds + "\n");
        for (int cell : cells) {
            text.append(cell);
        }
        return Garden.parse(text.toString());
    }

    private boolean isLake(int row, int column, Random random) {
        return switch (this) {
            case OPEN, DIAGONAL -> false;
            case LAKES -> random.nextDouble() < 0.25;
            case MAZE -> row % 2 == 1 || column % 2 == 1;
            case DIAGONAL_LAKES -> Math.abs(row - column) > 12 && random.nextDouble() < 0.15;
        };
    }

    /** Joins each room to the one above or to its left, and one in ten to both. */
    private static void carve(int[] cells, int side, Random random) {
        for (int row = 0; row < side; row += 2) {
            for (int column = 0; column < side; column += 2) {
                double choice = random.nextDouble();
                if (row > 0 && (column == 0 || choice < 0.55)) {
                    cells[(row - 1) * side + column] = 1;
                }
                if (column > 0 && (row == 0 || choice > 0.45)) {
                    cells[row * side + column - 1] = 1;
                }
            }
        }
    }
}
