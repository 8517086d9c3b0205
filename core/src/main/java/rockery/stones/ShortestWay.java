package rockery.stones;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A* search for the fewest moves, with a budget. Past the budget, the formula's construction stands in, not proven
 * shortest. The budget counts work and not time, so the same piles always give the same way.
 */
final class ShortestWay {
    /** The states that may be expanded, times the 64-bit words that one takes. */
    private static final int BUDGET = 4_000_000;

    /** What a state takes besides its digits, in words. */
    private static final int STATE_OVERHEAD = 40;

    private record Step(
            Piles piles,
            int movesMade,
            int estimate,
            @Nullable Step previous,
            @Nullable Move move) {}

    /** Deeper first among equals: when the estimate is exact, the search then walks straight to the end. */
    private final Queue<Step> frontier =
            new PriorityQueue<>(Comparator.comparingInt(Step::estimate).thenComparingInt(step -> -step.movesMade()));

    /** For each state seen, as its sorted piles, the fewest moves that reached it. */
    private final Map<List<BigInteger>, Integer> fewestMoves = new HashMap<>();

    private final List<Move> construction;

    private ShortestWay(List<Move> construction) {
        this.construction = construction;
    }

    /** The piles must be solvable. */
    static Way find(Piles piles) {
        BigInteger gcd = piles.gcd();
        Piles reduced = new Piles(
                piles.first().divide(gcd),
                piles.second().divide(gcd),
                piles.third().divide(gcd));
        return new ShortestWay(Formula.construct(reduced)).search(reduced);
    }

    private Way search(Piles start) {
        int expansionsLeft = BUDGET / (STATE_OVERHEAD + 3 * start.sum().bitLength() / Long.SIZE);
        offer(start, 0, null, null);
        while (!frontier.isEmpty()) {
            Step step = frontier.remove();
            if (step.piles().allEqual()) {
                return new Way(movesTo(step), true);
            }
            if (expansionsLeft-- == 0) {
                return new Way(construction, false);
            }
            expand(step);
        }
        return new Way(construction, true); // Nothing that could be shorter is left.
    }

    private void expand(Step step) {
        Piles piles = step.piles();
        for (int one = 1; one <= 3; one++) {
            int other = one % 3 + 1;
            if (!piles.pile(one).equals(piles.pile(other))) {
                Move move = Formula.between(piles, one, other);
                offer(halvedIfEven(piles.after(move)), step.movesMade() + 1, step, move);
            }
        }
    }

    private void offer(Piles piles, int movesMade, @Nullable Step previous, @Nullable Move move) {
        int estimate = movesMade + movesNeeded(piles);
        if (estimate >= construction.size()) {
            return;
        }
        BigInteger[] sorted = {piles.first(), piles.second(), piles.third()};
        Arrays.sort(sorted);
        List<BigInteger> state = List.of(sorted);
        if (movesMade < fewestMoves.getOrDefault(state, Integer.MAX_VALUE)) {
            fewestMoves.put(state, movesMade);
            frontier.add(new Step(piles, movesMade, estimate, previous, move));
        }
    }

    /**
     * Never overestimates. With a gcd of 1, each pile must end as 2^k. A move at most doubles the gcd, so k moves are
     * needed; and a move doubles one pile only, so the doublings that the small piles need add up.
     */
    private static int movesNeeded(Piles piles) {
        int k = piles.sum().getLowestSetBit();
        int doublings = 0;
        for (int pile = 1; pile <= 3; pile++) {
            doublings += Math.max(0, k + 1 - piles.pile(pile).bitLength());
        }
        return Math.max(k, doublings);
    }

    /** Keeps the gcd at 1. The same moves work on piles of any scale. */
    private static Piles halvedIfEven(Piles piles) {
        if (piles.first().testBit(0)
                || piles.second().testBit(0)
                || piles.third().testBit(0)) {
            return piles;
        }
        return new Piles(
                piles.first().shiftRight(1),
                piles.second().shiftRight(1),
                piles.third().shiftRight(1));
    }

    private static List<Move> movesTo(Step end) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Step step = end; step != null && step.move() != null; step = step.previous()) {
            moves.addFirst(step.move());
        }
        return List.copyOf(moves);
    }
}
