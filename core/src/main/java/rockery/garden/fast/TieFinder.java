package rockery.garden.fast;

import java.util.BitSet;
import rockery.garden.search.Job;
import rockery.garden.search.Terrain;

/** Builds the {@link Ties} from the distances, in time proportional to the cells times the sites. */
final class TieFinder {
    /** In the ties' own tables and in the circuit's. */
    private static final int BYTES_PER_TIE = 62;

    private final Job job;
    private final Terrain terrain;
    private final Distances distances;
    private final int[] steps;

    /** sitesAt[distance] is the sites that far from the cell in hand. It is all zeros between cells. */
    private final long[] sitesAt;

    // The ties of the cell in hand.
    private final int[] foundSecond = new int[Long.SIZE];
    private final long[] foundSites = new long[Long.SIZE];
    private final long[] foundCloser = new long[Long.SIZE];

    /** perSecond[second] is the number of ties at that second. */
    private final int[] perSecond;

    /** One bit per cell that has a tie, which saves looking at the others twice. */
    private final BitSet hasTie;

    TieFinder(Job job, Terrain terrain, Distances distances) {
        this.job = job;
        this.terrain = terrain;
        this.distances = distances;
        this.steps = terrain.steps();
        this.sitesAt = new long[distances.longest() + 1];
        this.perSecond = new int[distances.longest() + 1];
        this.hasTie = new BitSet(terrain.size());
    }

    Ties find() {
        int count = countTies();
        Heap.require((long) count * BYTES_PER_TIE + (long) terrain.siteCount() * terrain.size() * Integer.BYTES);
        Ties ties = new Ties(terrain, distances, count);
        fill(ties);
        return ties;
    }

    private int countTies() {
        int count = 0;
        for (int cell = 0; cell < terrain.size(); cell++) {
            job.checkpoint(cell);
            int found = tiesOf(cell);
            for (int i = 0; i < found; i++) {
                perSecond[foundSecond[i]]++;
                hasTie.set(cell);
            }
            count += found;
        }
        return count;
    }

    /** A counting sort by second. */
    private void fill(Ties ties) {
        int[] next = new int[perSecond.length];
        for (int second = 1; second < next.length; second++) {
            next[second] = next[second - 1] + perSecond[second - 1];
        }
        int visited = 0;
        for (int cell = hasTie.nextSetBit(0); cell >= 0; cell = hasTie.nextSetBit(cell + 1)) {
            job.checkpoint(visited++);
            for (int i = tiesOf(cell) - 1; i >= 0; i--) {
                int second = foundSecond[i];
                int tie = next[second]++;
                ties.cell[tie] = cell;
                ties.second[tie] = second;
                ties.sites[tie] = foundSites[i];
                ties.closer[tie] = foundCloser[i];
                ties.counts[tie] = !leavesCorridor(cell, second, foundSites[i]);
            }
        }
    }

    /** Fills the found arrays with a cell's ties, and returns how many there are. */
    private int tiesOf(int cell) {
        if (terrain.ground(cell) == Terrain.LAKE) {
            return 0;
        }
        int sites = terrain.siteCount();
        long reaching = 0;
        for (int site = 0; site < sites; site++) {
            int distance = distances.between(site, cell);
            if (distance != Distances.UNREACHED) {
                sitesAt[distance] |= 1L << site;
                reaching |= 1L << site;
            }
        }
        int found = 0;
        for (long rest = reaching; rest != 0; ) {
            int distance = distances.between(Long.numberOfTrailingZeros(rest), cell);
            long tied = sitesAt[distance];
            sitesAt[distance] = 0;
            rest &= ~tied;
            if (Long.bitCount(tied) >= 2) {
                long closer = distances.within(distance - 1, cell, reaching);
                // No set can leave more sites unsown than there are to spare.
                if (Long.bitCount(closer) <= sites - job.sown()) {
                    foundSecond[found] = distance;
                    foundSites[found] = tied;
                    foundCloser[found++] = closer;
                }
            }
        }
        return found;
    }

    private boolean leavesCorridor(int cell, int second, long sites) {
        int ways = 0;
        boolean corridor = false;
        for (int step : steps) {
            if (distances.within(second - 1, cell + step, sites) != 0) {
                ways++;
                corridor = terrain.isCorridor(cell + step);
            }
        }
        return ways == 1 && corridor;
    }
}
