package rockery.garden.search;

import java.util.Arrays;

/**
 * The rules of the garden, played out for one placement, second by second with a queue per colour. Every faster path
 * is tested against this one.
 *
 * <p>A run takes time in proportion to the cells, and reuses the space of the run before it.
 */
public final class Spread {
    // One bit per colour, so that a cell that takes both is a flower.
    public static final byte NOTHING = 0;
    public static final byte GREEN = 1;
    public static final byte RED = 2;
    public static final byte FLOWER = GREEN | RED;

    /** The cells that one colour has reached, in order. Those from {@code head} on have not spread yet. */
    private static final class Queue {
        final byte colour;
        final int[] cells;
        int head;
        int tail;

        Queue(byte colour, int capacity) {
            this.colour = colour;
            this.cells = new int[capacity];
        }
    }

    private final Terrain terrain;
    private final int[] steps;
    private final Queue green;
    private final Queue red;

    /** cover[cell] is NOTHING, GREEN, RED or FLOWER. */
    private final byte[] cover;

    /** second[cell] is when the cell was first reached. It means nothing where the cover is NOTHING. */
    private final int[] second;

    private int flowers;
    private int lastSecond;

    public Spread(Terrain terrain) {
        this.terrain = terrain;
        this.steps = terrain.steps();
        this.green = new Queue(GREEN, terrain.size());
        this.red = new Queue(RED, terrain.size());
        this.cover = new byte[terrain.size()];
        this.second = new int[terrain.size()];
    }

    /** Sows two sets of sites, spreads them to the end, and returns the number of flowers. */
    public int run(long greenSites, long redSites) {
        Arrays.fill(cover, NOTHING);
        flowers = 0;
        sow(green, greenSites);
        sow(red, redSites);
        for (int now = 1; green.head < green.tail || red.head < red.tail; now++) {
            advance(green, now);
            advance(red, now);
        }
        return flowers;
    }

    public byte cover(int cell) {
        return cover[cell];
    }

    public int second(int cell) {
        return second[cell];
    }

    public int lastSecond() {
        return lastSecond;
    }

    private void sow(Queue queue, long sites) {
        queue.head = 0;
        queue.tail = 0;
        for (long rest = sites; rest != 0; rest &= rest - 1) {
            arrive(queue, terrain.site(Long.numberOfTrailingZeros(rest)), 0);
        }
    }

    /** Spreads from the cells that this colour reached in the second before. */
    private void advance(Queue queue, int now) {
        for (int end = queue.tail; queue.head < end; queue.head++) {
            int cell = queue.cells[queue.head];
            // The other colour may have made this cell a flower after it was queued.
            if (cover[cell] != FLOWER) {
                for (int step : steps) {
                    arrive(queue, cell + step, now);
                }
            }
        }
    }

    private void arrive(Queue queue, int cell, int now) {
        if (terrain.ground(cell) == Terrain.LAKE) {
            return;
        }
        if (cover[cell] == NOTHING) {
            cover[cell] = queue.colour;
            second[cell] = now;
            lastSecond = now;
            queue.cells[queue.tail++] = cell;
        } else if ((cover[cell] & queue.colour) == 0 && second[cell] == now) {
            cover[cell] = FLOWER;
            flowers++;
        }
    }
}
