package rockery.garden.fast;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rockery.garden.search.Subsets;

/**
 * Tightens the {@link SetBound} by what the search has seen. A <b>patch</b> is a connected group of tied cells. Only
 * the sites within one step more than its cells' seconds can shape it or feed it, so it is the same in every set that
 * agrees on those. Its flowers are therefore counted once, and its <b>slack</b>, which is what the bound has for it
 * beyond those, comes off the bound of all such sets.
 */
final class Patches {
    /** When this many are known they are forgotten, as the sweep has by then moved on to other sites. */
    private static final int MAX_PATCHES = 1024;

    /** Less than this is not worth looking up for every set. */
    private static final int MIN_SLACK = 3;

    /** A patch is counted in every colouring of its sown sites, whatever the numbers of greens and reds. */
    private static final int MAX_SITES = 10;

    /** The lanes in which each of six sites is green, so that a word holds all their colourings. */
    private static final long[] SIX_SITES = {
        0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
        0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
    };

    private final Ties ties;
    private final SetBound bound;
    private final TiedCells tied;
    private final TiedSpread spread;
    private final Batch colourings;

    /** Each patch that was counted, as its first tie and its sown sites, and the sites near it. */
    private final Set<List<Long>> seen = new HashSet<>();

    // Patch i is in the sets that sow exactly sown[i] out of near[i].
    private final long[] near = new long[MAX_PATCHES];
    private final long[] sown = new long[MAX_PATCHES];
    private final int[] slack = new int[MAX_PATCHES];
    private int count;

    Patches(Ties ties, SetBound bound, TiedCells tied, TiedSpread spread) {
        this.ties = ties;
        this.bound = bound;
        this.tied = tied;
        this.spread = spread;
        this.colourings = new Batch(ties.terrain().siteCount(), 1);
    }

    /** Returns the slack of the known patches of a set. Patches never overlap, so their slacks add up. */
    int slack(long set) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += (set & near[i]) == sown[i] ? slack[i] : 0;
        }
        return total;
    }

    /** Takes in the patches of a set. */
    void learn(long set) {
        tied.select(set);
        for (int[] patch : tied.patches()) {
            int counted = 0;
            for (int tie : patch) {
                counted += bound.alwaysCounts(tie) ? 1 : 0;
            }
            if (counted >= MIN_SLACK) {
                learn(set, patch, counted);
            }
        }
    }

    private void learn(long set, int[] patch, int counted) {
        if (seen.size() == MAX_PATCHES) {
            seen.clear();
            count = 0;
        }
        long all = Subsets.first(ties.terrain().siteCount());
        long sites = 0;
        for (int tie : patch) {
            sites |= ties.distances().within(ties.second[tie] + 1, ties.cell[tie], all & ~sites);
            // A patch that needs the whole set is in no other set, so there is nothing to learn from it.
            if ((set & sites) == set || Long.bitCount(set & sites) > MAX_SITES) {
                return;
            }
        }
        if (seen.add(List.of((long) patch[0], set & sites, sites))) {
            near[count] = sites;
            sown[count] = set & sites;
            slack[count] = counted - mostFlowers(set & sites, patch);
            count += slack[count] >= MIN_SLACK ? 1 : 0;
        }
    }

    /** Swapping the colours changes no flower, so the last site stays red. Past six sites, the word's number colours. */
    private int mostFlowers(long sites, int[] patch) {
        tied.select(sites, patch);
        int free = Long.bitCount(sites) - 1;
        long[] greenLanes = new long[free + 1];
        int most = 0;
        for (int word = 0; word < 1 << Math.max(0, free - SIX_SITES.length); word++) {
            for (int i = 0; i < free; i++) {
                greenLanes[i] = i < SIX_SITES.length ? SIX_SITES[i] : -((word >> (i - SIX_SITES.length)) & 1);
            }
            colourings.clear();
            colourings.add(sites, word, greenLanes);
            most = Math.max(most, spread.run(colourings, 0).most());
        }
        return most;
    }
}
