package rockery.garden.fast;

import java.util.Arrays;

/** Words of any sets, side by side in slots, so that one loop over the slots serves thousands of placements. */
final class Batch {
    /** green[site][slot] is the lanes in which the site is green. It is 0, as red's is, where the site is not sown. */
    final long[][] green;

    final long[][] red;

    /** sets[slot] is the set whose word is in the slot. */
    final long[] sets;

    /** words[slot] is which of that set's words it is. */
    private final long[] words;

    private int size;

    Batch(int sites, int capacity) {
        green = new long[sites][capacity];
        red = new long[sites][capacity];
        sets = new long[capacity];
        words = new long[capacity];
    }

    void add(long set, long word, long[] greenLanes) {
        int position = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int site = Long.numberOfTrailingZeros(rest);
            green[site][size] = greenLanes[position];
            red[site][size] = ~greenLanes[position++];
        }
        sets[size] = set;
        words[size++] = word;
    }

    void clear() {
        for (int site = 0; site < green.length; site++) {
            Arrays.fill(green[site], 0, size, 0);
            Arrays.fill(red[site], 0, size, 0);
        }
        size = 0;
    }

    int size() {
        return size;
    }

    int capacity() {
        return sets.length;
    }

    boolean isFull() {
        return size == capacity();
    }

    long set(int slot) {
        return sets[slot];
    }

    long word(int slot) {
        return words[slot];
    }

    /** Returns the sites that are green in one lane of a slot. */
    long greens(int slot, int lane) {
        long sites = 0;
        for (int site = 0; site < green.length; site++) {
            sites |= ((green[site][slot] >>> lane) & 1) << site;
        }
        return sites;
    }
}
