package rockery.garden.fast;

import java.util.Arrays;
import rockery.garden.search.Job;

/** One thread's pass of placements through the three sieves. */
final class Sieves {
    /** Long enough for the vector loops to run at full speed, and short enough for their data to stay in cache. */
    private static final int MAX_BATCH = 256;

    private final Job job;
    private final Leader leader;
    private final Colourings colourings;
    private final Batch batch;
    private final OnTimeBound onTime;
    private final TiedSpread spread;

    Sieves(Job job, Circuit circuit, Colourings colourings, Leader leader, double wordsExpected) {
        Ties ties = circuit.ties();
        this.job = job;
        this.leader = leader;
        this.colourings = colourings;
        int capacity = (int) Math.min(Math.ceil(wordsExpected), Math.min(MAX_BATCH, OnTimeBound.mostWords(circuit)));
        this.batch = new Batch(ties.terrain().siteCount(), capacity);
        this.onTime = new OnTimeBound(job, circuit, batch);
        this.spread = new TiedSpread(ties, batch);
    }

    /** Takes shares until the sweep has none left. */
    void sift(Sweep sweep, SetBound setBound) {
        for (Sweep.Share share = sweep.next(); share != null; share = sweep.next()) {
            sift(share, setBound.mostFlowers(share.sets));
        }
        flush();
    }

    private void sift(Sweep.Share share, long[] mostFlowers) {
        for (int i = 0; i < mostFlowers.length; i++) {
            if (mostFlowers[i] >= leader.toBeat(share.sets[i], share.firstWord)) {
                for (long word = share.firstWord; word < share.endWord; word++) {
                    add(share.sets[i], word);
                }
            }
        }
    }

    /** Queues one word of a set for the last two sieves. */
    void add(long set, long word) {
        batch.add(set, word, colourings.greenLanes(word));
        if (batch.isFull()) {
            flush();
        }
    }

    /** Decides every queued word, the most promising first, so that a new leader drops the others. */
    void flush() {
        if (batch.size() == 0) {
            return;
        }
        int[] mostFlowers = onTime.mostFlowers();
        long[] hopeful = new long[batch.size()];
        int count = 0;
        for (int slot = 0; slot < batch.size(); slot++) {
            if (canLead(slot, mostFlowers[slot])) {
                hopeful[count++] = ((long) -mostFlowers[slot] << Integer.SIZE) | slot;
            }
        }
        Arrays.sort(hopeful, 0, count);
        for (int i = 0; i < count; i++) {
            int slot = (int) hopeful[i];
            if (canLead(slot, mostFlowers[slot])) {
                job.checkpoint();
                LaneCounts flowers = spread.run(slot);
                leader.offer(flowers.most(), batch.set(slot), batch.word(slot), batch.greens(slot, flowers.bestLane()));
            }
        }
        batch.clear();
    }

    private boolean canLead(int slot, int flowers) {
        return flowers >= leader.toBeat(batch.set(slot), batch.word(slot));
    }
}
