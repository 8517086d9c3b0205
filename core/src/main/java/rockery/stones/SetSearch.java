package rockery.stones;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Breadth-first search over sorted piles. Sorting makes the six orders of three piles one state, and a hash set holds
 * only the states that are reached.
 *
 * <p>Takes time and space in proportion to the states reached, at most a twelfth of the square of the sum.
 */
final class SetSearch {
    static final int MAX_SUM = 4_500;

    private record Sorted(int small, int middle, int large) {
        static Sorted of(int... piles) {
            Arrays.sort(piles);
            return new Sorted(piles[0], piles[1], piles[2]);
        }

        List<Sorted> afterEachMove() {
            List<Sorted> next = new ArrayList<>();
            if (small < middle) {
                next.add(of(small + small, middle - small, large));
            }
            if (small < large) {
                next.add(of(small + small, middle, large - small));
            }
            if (middle < large) {
                next.add(of(small, middle + middle, large - middle));
            }
            return next;
        }
    }

    private SetSearch() {}

    static boolean solvable(int a, int b, int c) {
        Sorted start = Sorted.of(a, b, c);
        Set<Sorted> visited = new HashSet<>(Set.of(start));
        Queue<Sorted> queue = new ArrayDeque<>(visited);
        while (!queue.isEmpty()) {
            Sorted piles = queue.remove();
            if (piles.small() == piles.large()) {
                return true;
            }
            for (Sorted next : piles.afterEachMove()) {
                if (visited.add(next)) {
                    queue.add(next);
                }
            }
        }
        return false;
    }
}
