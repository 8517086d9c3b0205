package rockery.stones;

import java.util.ArrayDeque;
import java.util.Arrays;

/** The fewest moves from every state of one sum, by searching backwards from the equal piles. Uses no formula. */
final class Exhaustive {
    static final int NEVER = -1;

    private final int sum;
    private final int[][] moves;
    private final ArrayDeque<int[]> queue = new ArrayDeque<>();

    Exhaustive(int sum) {
        this.sum = sum;
        this.moves = new int[sum / 3 + 1][sum / 2 + 1];
        for (int[] row : moves) {
            Arrays.fill(row, NEVER);
        }
        if (sum % 3 == 0) {
            reach(0, sum / 3, sum / 3, sum / 3);
        }
        while (!queue.isEmpty()) {
            undoEachMove(queue.remove());
        }
    }

    /** The two smallest piles, in order. */
    int fewestMoves(int small, int middle) {
        return moves[small][middle];
    }

    private void undoEachMove(int[] piles) {
        for (int doubled = 0; doubled < 3; doubled++) {
            for (int giver = 0; giver < 3; giver++) {
                if (giver != doubled && piles[doubled] % 2 == 0) {
                    int half = piles[doubled] / 2;
                    reach(moves[piles[0]][piles[1]] + 1, half, piles[giver] + half, sum - 2 * half - piles[giver]);
                }
            }
        }
    }

    private void reach(int count, int... piles) {
        Arrays.sort(piles);
        if (moves[piles[0]][piles[1]] == NEVER) {
            moves[piles[0]][piles[1]] = count;
            queue.add(piles);
        }
    }
}
