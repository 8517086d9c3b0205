package rockery.stones;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Breadth-first search over the piles. No move changes the sum, so two piles fix the third, and a table of two
 * dimensions can remember where the search has been.
 *
 * <p>Takes time and space in proportion to the square of the sum.
 */
final class GridSearch {
    static final int MAX_SUM = 6_000;

    /** Two of the piles; the rest of the stones are the third. */
    private record Pair(int a, int b) {}

    private final int sum;

    /** visited[a][b] is true once the piles a, b and sum - a - b have been queued. */
    private final boolean[][] visited;

    private final Queue<Pair> queue = new ArrayDeque<>();

    private GridSearch(int sum) {
        this.sum = sum;
        this.visited = new boolean[sum][sum];
    }

    static boolean solvable(int a, int b, int c) {
        int sum = a + b + c;
        if (sum % 3 != 0) {
            return false; // The stones cannot be shared equally, whatever the moves.
        }
        return new GridSearch(sum).reachesEqualPiles(a, b);
    }

    private boolean reachesEqualPiles(int startA, int startB) {
        visit(startA, startB);
        while (!queue.isEmpty()) {
            Pair piles = queue.remove();
            int a = piles.a();
            int b = piles.b();
            int c = sum - a - b;
            if (a == b && b == c) {
                return true;
            }
            move(a, b);
            move(a, c);
            move(b, c);
        }
        return false;
    }

    /** The order of the piles does not matter to the answer, so the two that moved can stand for all three. */
    private void move(int one, int other) {
        int smaller = Math.min(one, other);
        int larger = Math.max(one, other);
        if (smaller < larger) {
            visit(smaller + smaller, larger - smaller);
        }
    }

    private void visit(int a, int b) {
        if (!visited[a][b]) {
            visited[a][b] = true;
            queue.add(new Pair(a, b));
        }
    }
}
