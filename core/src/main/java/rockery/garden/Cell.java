package rockery.garden;

/**
 * A place in a garden.
 *
 * @param row from 1, at the top
 * @param column from 1, at the left
 */
public record Cell(int row, int column) {}
