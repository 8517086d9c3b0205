package rockery.garden.fast;

import rockery.garden.search.Terrain;

/**
 * Every way in which a cell can be tied, in order of second. A tie is a cell and a second at which two or more sites
 * are exactly that far from it. It <b>holds</b> for a set that sows two of those sites and none that is closer.
 *
 * <p>A cell with one nearest site cannot bloom. Every cell on its shortest path has that one nearest site too, so no
 * flower blocks the path, and the cell is on time in that site's colour.
 */
final class Ties {
    final int[] cell;
    final int[] second;

    /** sites[tie] is the sites that are exactly second[tie] away from cell[tie]. */
    final long[] sites;

    /** closer[tie] is the sites that are nearer than that. */
    final long[] closer;

    /**
     * counts[tie] is false for a tie that only continues another out of a corridor cell. A flower needs both its ways
     * in to carry a medium, so a corridor and the cell at its end hold one flower at most; and all of them are on time
     * if the first tied one is. A bound needs to count that first cell alone.
     */
    final boolean[] counts;

    private final Terrain terrain;
    private final Distances distances;

    Ties(Terrain terrain, Distances distances, int count) {
        this.terrain = terrain;
        this.distances = distances;
        cell = new int[count];
        second = new int[count];
        sites = new long[count];
        closer = new long[count];
        counts = new boolean[count];
    }

    boolean holds(int tie, long set) {
        return (closer[tie] & set) == 0 && Long.bitCount(sites[tie] & set) >= 2;
    }

    int count() {
        return cell.length;
    }

    Terrain terrain() {
        return terrain;
    }

    Distances distances() {
        return distances;
    }
}
