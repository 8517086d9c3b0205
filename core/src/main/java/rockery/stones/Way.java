package rockery.stones;

import java.util.List;

/**
 * Moves that make three piles equal.
 *
 * @param moves the moves in order; none if the piles start equal
 * @param shortest whether it is proven that no way has fewer moves
 */
public record Way(List<Move> moves, boolean shortest) {
    /** Keeps an unmodifiable copy of the moves. */
    public Way {
        moves = List.copyOf(moves);
    }
}
