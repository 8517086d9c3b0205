package rockery.garden.fast;

import rockery.garden.search.Result;

/**
 * The best placement so far, shared by all threads. Among equals the earliest set wins, then the earliest word, so the
 * final leader does not depend on the order in which the threads found things.
 */
final class Leader {
    private record Entry(int flowers, long set, long word, long green) {}

    private volatile Entry best;

    /** Starts with the first placement of all. */
    Leader(int flowers, long set, long green) {
        best = new Entry(flowers, set, 0, green);
    }

    /** Returns the flowers that a word of a set needs to take the lead. */
    int toBeat(long set, long word) {
        Entry leader = best;
        boolean earlier = set == leader.set() ? word < leader.word() : Long.compareUnsigned(set, leader.set()) < 0;
        return earlier ? leader.flowers() : leader.flowers() + 1;
    }

    synchronized void offer(int flowers, long set, long word, long green) {
        if (flowers >= toBeat(set, word)) {
            best = new Entry(flowers, set, word, green);
        }
    }

    Result result(boolean proven) {
        Entry leader = best;
        return new Result(leader.flowers(), leader.green(), leader.set() & ~leader.green(), proven);
    }
}
