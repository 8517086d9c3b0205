package rockery.garden.fast;

import java.util.Arrays;
import rockery.garden.search.Job;

/** One thread's pass of placements through the three sieves. */
final class Sieves {
    /** Long enough for the vector loops to run at full speed, and short enough for their data to stay in cache. */
    private static final int MAX_BATCH = 256;

    /** Where whole quadrants are tied the set bound is far too high to help, so it then rests for some shares. */
    private static final int REST_SHARES = 7;

    /** Learning a set's patches costs more than its spread, and those that recur are soon met again anyway. */
    private static final int SPREADS_PER_LESSON = 4;

    private final Job job;
    private final Leader leader;
    private final Colourings colourings;
    private final Batch batch;
    private final OnTimeBound onTime;
    private final TiedCells tied;
    private final TiedSpread spread;

    /** setBounds[slot] is the first sieve's bound for the set in that slot of the batch. */
    private final long[] setBounds;

    private final SetBound setBound;
    private final Patches patches;

    private long spreads;

    Sieves(Job job, Circuit circuit, SetBound setBound, Colourings colourings, Leader leader, double wordsExpected) {
        Ties ties = circuit.ties();
        this.job = job;
        this.leader = leader;
        this.colourings = colourings;
        int capacity = (int) Math.min(Math.ceil(wordsExpected), Math.min(MAX_BATCH, OnTimeBound.mostWords(circuit)));
        this.batch = new Batch(ties.terrain().siteCount(), capacity);
        this.onTime = new OnTimeBound(job, circuit, batch);
        this.tied = new TiedCells(ties);
        this.spread = new TiedSpread(ties, tied);
        this.setBounds = new long[capacity];
        this.setBound = setBound;
        this.patches = new Patches(ties, setBound, tied, spread);
    }

    /** Takes shares until the sweep has none left. */
    void sift(Sweep sweep) {
        int rest = 0;
        for (Sweep.Share share = sweep.next(); share != null; share = sweep.next()) {
            if (rest > 0) {
                rest--;
                sift(share, SetBound.none());
            } else if (!sift(share, setBound)) {
                rest = REST_SHARES;
            }
        }
        flush();
    }

    /** Returns whether the bound came within half of dropping any set. */
    private boolean sift(Sweep.Share share, SetBound bound) {
        long[] bounds = bound.mostFlowers(share.sets);
        long lowest = Long.MAX_VALUE;
        for (int i = 0; i < bounds.length; i++) {
            lowest = Math.min(lowest, bounds[i]);
            add(share.sets[i], bounds[i], share.firstWord, share.endWord);
        }
        return lowest < 2L * leader.toBeat(share.sets[0], 0);
    }

    /** Queues some words of a set for the last two sieves, unless its bound drops it. */
    void add(long set, long bound, long firstWord, long endWord) {
        if (isDropped(set, firstWord, bound)) {
            return;
        }
        for (long word = firstWord; word < endWord; word++) {
            setBounds[batch.size()] = bound;
            batch.add(set, word, colourings.greenLanes(word));
            if (batch.isFull()) {
                flush();
            }
        }
    }

    /** Decides every queued word, the most promising first, so that a new leader drops the others. */
    void flush() {
        if (batch.size() == 0) {
            return;
        }
        int[] bounds = onTime.mostFlowers();
        long[] hopeful = new long[batch.size()];
        int count = 0;
        for (int slot = 0; slot < batch.size(); slot++) {
            if (bounds[slot] >= leader.toBeat(batch.set(slot), batch.word(slot))) {
                hopeful[count++] = ((long) -bounds[slot] << Integer.SIZE) | slot;
            }
        }
        Arrays.sort(hopeful, 0, count);
        for (int i = 0; i < count; i++) {
            decide((int) hopeful[i], bounds[(int) hopeful[i]]);
        }
        batch.clear();
    }

    private void decide(int slot, int bound) {
        long set = batch.set(slot);
        long word = batch.word(slot);
        if (bound < leader.toBeat(set, word) || isDropped(set, word, setBounds[slot])) {
            return;
        }
        job.checkpoint();
        tied.select(set);
        LaneCounts flowers = spread.run(batch, slot);
        leader.offer(flowers.most(), set, word, batch.greens(slot, flowers.bestLane()));
        if (spreads++ % SPREADS_PER_LESSON == 0 && setBound.dropsSets()) {
            patches.learn(set);
        }
    }

    private boolean isDropped(long set, long word, long bound) {
        int toBeat = leader.toBeat(set, word);
        return bound < toBeat || bound - patches.slack(set) < toBeat;
    }
}
