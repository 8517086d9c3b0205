package rockery.garden.fast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rockery.garden.search.Terrain;

/** The tied cells of one set, numbered from 1, and the feeds that they get from their untied neighbours. */
final class TiedCells {
    private static final int FEED_FIELDS = 3;

    private final Ties ties;
    private final int[] steps;

    /** numberOf[cell] is the cell's number if it is tied, and otherwise 0. */
    private final int[] numberOf;

    /** tieOf[number] is the tie that holds at that cell. */
    private final int[] tieOf;

    /** Each feed's second, site and cell number, in order of second. */
    private int[] feedTable = new int[64 * FEED_FIELDS];

    private long set;
    private int count;
    private int feeds;

    TiedCells(Ties ties) {
        this.ties = ties;
        this.steps = ties.terrain().steps();
        this.numberOf = new int[ties.terrain().size()];
        this.tieOf = new int[Math.min(ties.count(), numberOf.length) + 1];
    }

    /** Costs nothing if the set is the same as last time. */
    void select(long set) {
        if (set == this.set) {
            return;
        }
        reset(set);
        numberCells();
        findFeeds();
    }

    /** Takes only some of a set's ties, in order. They must include every tied neighbour of their cells. */
    void select(long set, int[] someTies) {
        reset(set);
        for (int tie : someTies) {
            add(tie);
        }
        findFeeds();
        this.set = 0; // These are not all of its ties, so they must not pass for them.
    }

    /** Returns the ties of each connected group of the cells, in order. */
    List<int[]> patches() {
        List<int[]> patches = new ArrayList<>();
        boolean[] visited = new boolean[count + 1];
        visited[0] = true;
        int[] queue = new int[count];
        for (int start = 1; start <= count; start++) {
            if (!visited[start]) {
                patches.add(patchAround(start, visited, queue));
            }
        }
        return patches;
    }

    /** Returns one more than the highest number that any set can need. */
    int capacity() {
        return tieOf.length;
    }

    int count() {
        return count;
    }

    int cell(int number) {
        return ties.cell[tieOf[number]];
    }

    /** Returns 0 for a cell that is not tied. */
    int number(int cell) {
        return numberOf[cell];
    }

    int feeds() {
        return feeds;
    }

    int feedSecond(int feed) {
        return feedTable[FEED_FIELDS * feed];
    }

    int feedSite(int feed) {
        return feedTable[FEED_FIELDS * feed + 1];
    }

    int feedNumber(int feed) {
        return feedTable[FEED_FIELDS * feed + 2];
    }

    private int[] patchAround(int start, boolean[] visited, int[] queue) {
        int size = 0;
        visited[start] = true;
        queue[size++] = start;
        for (int head = 0; head < size; head++) {
            for (int step : steps) {
                int number = numberOf[cell(queue[head]) + step];
                if (!visited[number]) {
                    visited[number] = true;
                    queue[size++] = number;
                }
            }
        }
        int[] patch = new int[size];
        for (int i = 0; i < size; i++) {
            patch[i] = tieOf[queue[i]];
        }
        Arrays.sort(patch);
        return patch;
    }

    private void reset(long set) {
        this.set = set;
        for (; count > 0; count--) {
            numberOf[cell(count)] = 0;
        }
    }

    private void add(int tie) {
        numberOf[ties.cell[tie]] = ++count;
        tieOf[count] = tie;
    }

    private void findFeeds() {
        feeds = 0;
        for (int number = 1; number <= count; number++) {
            addFeeds(number);
        }
    }

    private void numberCells() {
        for (int tie = 0; tie < ties.count(); tie++) {
            if (ties.holds(tie, set)) {
                add(tie);
            }
        }
    }

    private void addFeeds(int number) {
        for (int step : steps) {
            int neighbour = cell(number) + step;
            if (numberOf[neighbour] == 0 && ties.terrain().ground(neighbour) != Terrain.LAKE) {
                addFeed(number, neighbour);
            }
        }
    }

    /** An untied neighbour is reached a second before a tied cell, or with it. Any later, and it would be tied too. */
    private void addFeed(int number, int neighbour) {
        int tie = tieOf[number];
        int second = ties.second[tie];
        long nearest = ties.distances().within(second - 1, neighbour, ties.sites[tie] & set);
        if (nearest == 0) {
            nearest = ties.distances().within(second++, neighbour, set);
        }
        insert(second, Long.numberOfTrailingZeros(nearest), number);
    }

    private void insert(int second, int site, int number) {
        if (FEED_FIELDS * feeds == feedTable.length) {
            feedTable = Arrays.copyOf(feedTable, 2 * feedTable.length);
        }
        int at = feeds++;
        while (at > 0 && feedSecond(at - 1) > second) {
            System.arraycopy(feedTable, FEED_FIELDS * (at - 1), feedTable, FEED_FIELDS * at--, FEED_FIELDS);
        }
        feedTable[FEED_FIELDS * at] = second;
        feedTable[FEED_FIELDS * at + 1] = site;
        feedTable[FEED_FIELDS * at + 2] = number;
    }
}
