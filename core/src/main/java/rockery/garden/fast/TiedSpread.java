package rockery.garden.fast;

import java.util.Arrays;

/**
 * The last sieve: the exact flowers of each lane of one word.
 *
 * <p>Only the tied cells are played out. Each of the others takes the colour of its nearest site at a known second,
 * and <b>feeds</b> it to its tied neighbours a second later. Within the tied cells the full rules apply, so a medium
 * may come round a flower and arrive late.
 */
final class TiedSpread {
    private final TiedCells tied;
    private final int width;

    // Tied cells go by their number. Arrivals wait at 2 * number in even seconds, and at 2 * number + 1 in odd ones.

    /** open[number] is the lanes in which nothing has reached the cell. open[0] stays empty, and so takes nothing. */
    private final long[] open;

    private final long[] arrivingGreen;
    private final long[] arrivingRed;

    /** A ring of the places where arrivals wait, oldest first. */
    private final int[] queue;

    private int head;
    private int tail;

    TiedSpread(Ties ties, TiedCells tied) {
        this.tied = tied;
        this.width = ties.terrain().width();
        this.open = new long[tied.capacity()];
        this.arrivingGreen = new long[2 * tied.capacity()];
        this.arrivingRed = new long[2 * tied.capacity()];
        this.queue = new int[4 * Integer.highestOneBit(tied.capacity())];
    }

    /** Returns the flowers of each lane of a slot, in the cells that are selected. */
    LaneCounts run(Batch batch, int slot) {
        Arrays.fill(open, 1, tied.count() + 1, -1);
        LaneCounts flowers = new LaneCounts(new long[Integer.SIZE - Integer.numberOfLeadingZeros(tied.count())]);
        head = 0;
        tail = 0;
        int fed = 0;
        for (int second = 0; fed < tied.feeds() || head != tail; second++) {
            if (head == tail) {
                second = tied.feedSecond(fed); // Nothing happens among the tied cells until then.
            }
            for (; fed < tied.feeds() && tied.feedSecond(fed) == second; fed++) {
                int site = tied.feedSite(fed);
                arrive(tied.feedNumber(fed), second & 1, batch.green[site][slot], batch.red[site][slot]);
            }
            for (int end = tail; head != end; head++) {
                flowers.add(settle(queue[head & (queue.length - 1)]));
            }
        }
        return flowers;
    }

    /** A cell takes what arrived, and passes it on where it did not bloom. Returns the lanes in which it did. */
    private long settle(int place) {
        int number = place >> 1;
        long green = arrivingGreen[place] & open[number];
        long red = arrivingRed[place] & open[number];
        arrivingGreen[place] = 0;
        arrivingRed[place] = 0;
        open[number] &= ~(green | red);
        long flowers = green & red;
        green ^= flowers;
        red ^= flowers;
        int cell = tied.cell(number);
        int nextParity = ~place & 1;
        arrive(tied.number(cell - width), nextParity, green, red);
        arrive(tied.number(cell - 1), nextParity, green, red);
        arrive(tied.number(cell + 1), nextParity, green, red);
        arrive(tied.number(cell + width), nextParity, green, red);
        return flowers;
    }

    private void arrive(int number, int parity, long green, long red) {
        if (((green | red) & open[number]) != 0) {
            int place = 2 * number + parity;
            if ((arrivingGreen[place] | arrivingRed[place]) == 0) {
                queue[tail++ & (queue.length - 1)] = place;
            }
            arrivingGreen[place] |= green;
            arrivingRed[place] |= red;
        }
    }
}
