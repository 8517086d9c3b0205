package rockery.garden.fast;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import rockery.garden.search.Job;
import rockery.garden.search.Spread;

/**
 * The first sieve: the most flowers that any colouring of a set can give.
 *
 * <p>That is the ties that hold for the set, less those known to be on time. Whether a cell is on time depends only on
 * its nearest sites. So where just two are nearest, it is as when that pair is sown alone, and one spread per pair
 * tells in advance which of its ties never bloom.
 *
 * <p>Both parts are sums of terms of one form, and cells that give the same term are merged into its weight.
 */
final class SetBound {
    /** Applies to a set that sows two of {@code tied} and none of {@code barred}. */
    private record Term(long tied, long barred) {
        // Written out, because the generated ones take longer to link than the whole bound takes to build.
        @Override
        public boolean equals(Object other) {
            return other instanceof Term term && tied == term.tied && barred == term.barred;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(tied * 0x9E3779B97F4A7C15L + barred);
        }
    }

    private final long base;
    private final boolean[] alwaysCounts;
    private final long[] tied;
    private final long[] barred;
    private final int[] weight;

    private SetBound(long base, Map<Term, int[]> terms, boolean[] alwaysCounts) {
        this.alwaysCounts = alwaysCounts;
        this.base = base;
        tied = new long[terms.size()];
        barred = new long[terms.size()];
        weight = new int[terms.size()];
        int i = 0;
        for (Map.Entry<Term, int[]> term : terms.entrySet()) {
            tied[i] = term.getKey().tied();
            barred[i] = term.getKey().barred();
            weight[i++] = term.getValue()[0];
        }
    }

    /** Returns a bound that costs nothing to build and drops no set. */
    static SetBound none() {
        return new SetBound(Integer.MAX_VALUE, new HashMap<>(), new boolean[0]);
    }

    static SetBound of(Job job, Ties ties) {
        Map<Term, int[]> terms = new HashMap<>();
        int sites = ties.terrain().siteCount();
        long[] partners = new long[sites]; // The sites that each site is tied with anywhere.
        for (int tie = 0; tie < ties.count(); tie++) {
            if (ties.counts[tie]) {
                add(terms, new Term(ties.sites[tie], ties.closer[tie]), 1);
                for (long rest = ties.sites[tie]; rest != 0; rest &= rest - 1) {
                    partners[Long.numberOfTrailingZeros(rest)] |= ties.sites[tie];
                }
            }
        }
        boolean[] alwaysCounts = ties.counts.clone();
        Spread spread = new Spread(ties.terrain());
        for (int one = 0; one < sites; one++) {
            for (long others = partners[one] & ((1L << one) - 1); others != 0; others &= others - 1) {
                job.checkpoint();
                spread.run(1L << one, Long.lowestOneBit(others));
                subtractOnTime(terms, alwaysCounts, ties, (1L << one) | Long.lowestOneBit(others), spread);
            }
        }
        return new SetBound(0, terms, alwaysCounts);
    }

    boolean dropsSets() {
        return base == 0;
    }

    /** True if the bound has a flower for this tie in every set for which the tie holds. */
    boolean alwaysCounts(int tie) {
        return alwaysCounts[tie];
    }

    /** Returns the bound of each set. */
    long[] mostFlowers(long[] sets) {
        long[] flowers = new long[sets.length];
        Arrays.fill(flowers, base);
        SownSites sown = SownSites.of(sets, sets.length);
        for (int term = 0; term < weight.length; term++) {
            if (sown.mayTie(tied[term], barred[term])) {
                Vectors.addWhereTied(flowers, sets, tied[term], barred[term], weight[term]);
            }
        }
        return flowers;
    }

    /** Takes back the ties that are on time when a pair is sown alone, for the sets in which no third site is tied. */
    private static void subtractOnTime(
            Map<Term, int[]> terms, boolean[] alwaysCounts, Ties ties, long pair, Spread alone) {
        for (int tie = 0; tie < ties.count(); tie++) {
            if ((ties.sites[tie] & pair) == pair && ties.counts[tie] && isOnTime(ties, tie, alone)) {
                add(terms, new Term(pair, ties.closer[tie] | (ties.sites[tie] & ~pair)), -1);
                alwaysCounts[tie] = false;
            }
        }
    }

    private static boolean isOnTime(Ties ties, int tie, Spread spread) {
        byte cover = spread.cover(ties.cell[tie]);
        return (cover == Spread.GREEN || cover == Spread.RED) && spread.second(ties.cell[tie]) == ties.second[tie];
    }

    private static void add(Map<Term, int[]> terms, Term term, int weight) {
        int[] total = terms.get(term);
        if (total == null) {
            terms.put(term, new int[] {weight});
        } else if ((total[0] += weight) == 0) {
            terms.remove(term);
        }
    }
}
