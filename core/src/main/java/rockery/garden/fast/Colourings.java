package rockery.garden.fast;

import rockery.garden.search.Subsets;

/**
 * The ways to colour a set, 64 to a word. They are the same for every set, because they go by a site's position in
 * the set and not by its number.
 */
final class Colourings {
    private static final int MAX_KEPT_WORDS = 1 << 14;

    private final int greens;
    private final int sown;
    private final long count;

    /** The first words, which is all of them unless there are millions of colourings. */
    private final long[][] kept;

    Colourings(int greens, int reds) {
        this.greens = greens;
        this.sown = greens + reds;
        // With as many greens as reds, swapping the colours changes no flower, so the last site can stay red.
        this.count = Subsets.count(greens == reds ? sown - 1 : sown, greens);
        this.kept = new long[(int) Math.min(words(), MAX_KEPT_WORDS)][];
        for (int word = 0; word < kept.length; word++) {
            kept[word] = compute(word);
        }
    }

    long words() {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    /** Returns, for each position in a set, the lanes of this word in which it is green. */
    long[] greenLanes(long word) {
        return word < kept.length ? kept[(int) word] : compute(word);
    }

    /** The last colouring fills the spare lanes of the last word, so that no later step needs a mask. */
    private long[] compute(long word) {
        long[] lanes = new long[sown];
        long rank = word * Long.SIZE;
        long colouring = Subsets.withRank(rank, greens);
        for (int lane = 0; lane < Long.SIZE; lane++) {
            for (long rest = colouring; rest != 0; rest &= rest - 1) {
                lanes[Long.numberOfTrailingZeros(rest)] |= 1L << lane;
            }
            if (++rank < count) {
                colouring = Subsets.next(colouring);
            }
        }
        return lanes;
    }
}
