package rockery.garden;

/**
 * The outcome of a search.
 *
 * @param flowers the flowers that the placement gives
 * @param placement the best placement found
 * @param proven whether no placement gives more; false only if the search was ended early
 */
public record Solution(int flowers, Placement placement, boolean proven) {}
