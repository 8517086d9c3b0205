package rockery.stones;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The closed form: piles can be made equal exactly when sum = 3 * gcd * 2^k for a whole k.
 *
 * <p>It is needed, because a move keeps the sum and keeps or doubles the gcd, which must end as a third of the sum.
 * It is enough, because {@link #construct} then gets there.
 */
final class Formula {
    private static final BigInteger THREE = BigInteger.valueOf(3);

    private Formula() {}

    static boolean solvable(Piles piles) {
        BigInteger reducedSum = piles.sum().divide(piles.gcd());
        return reducedSum.shiftRight(reducedSum.getLowestSetBit()).equals(THREE);
    }

    /**
     * Returns at most 2k moves that make solvable piles equal.
     *
     * <p>Counted in gcds, unequal solvable piles have an even sum, so exactly two are odd. If those differ, a move
     * between them makes all three even, which doubles the gcd. If not, a move with the even pile makes them differ.
     */
    static List<Move> construct(Piles start) {
        List<Move> moves = new ArrayList<>();
        for (Piles piles = start; !piles.allEqual(); ) {
            int even = evenPile(piles);
            int odd = even % 3 + 1;
            int otherOdd = odd % 3 + 1;
            int partner = piles.pile(odd).equals(piles.pile(otherOdd)) ? even : otherOdd;
            Move move = between(piles, odd, partner);
            moves.add(move);
            piles = piles.after(move);
        }
        return moves;
    }

    /** Returns the one legal move between two unequal piles. */
    static Move between(Piles piles, int one, int other) {
        return piles.pile(one).compareTo(piles.pile(other)) > 0 ? new Move(one, other) : new Move(other, one);
    }

    /** The pile that is even when counted in gcds is the one with the most factors of 2. */
    private static int evenPile(Piles piles) {
        int even = 1;
        for (int pile = 2; pile <= 3; pile++) {
            if (piles.pile(pile).getLowestSetBit() > piles.pile(even).getLowestSetBit()) {
                even = pile;
            }
        }
        return even;
    }
}
