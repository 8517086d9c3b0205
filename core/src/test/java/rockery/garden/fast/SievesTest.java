package rockery.garden.fast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rockery.garden.Cell;
import rockery.garden.Garden;
import rockery.garden.RandomGardens;
import rockery.garden.search.Job;
import rockery.garden.search.Spread;
import rockery.garden.search.Subsets;
import rockery.garden.search.Terrain;

/**
 * Holds each sieve to the plain spread on every set, not only on the best one. A bound must never be below the truth,
 * and must often equal it: so a bound that is made tighter by even one flower fails here.
 */
class SievesTest {
    private int exactSetBounds;
    private int exactOnTimeBounds;
    private int exactWithSlack;

    @ParameterizedTest
    @EnumSource
    void boundsHoldAndTheTiedSpreadIsExact(RandomGardens shape) {
        Random random = new Random(shape.name().hashCode());
        for (int i = 0; i < 300; i++) {
            int greens = 1 + random.nextInt(3);
            int reds = 1 + random.nextInt(2);
            checkEverySet(shape.make(random, 16, greens + reds + random.nextInt(5), greens, reds));
        }
        // Enough sown sites for a patch's colourings to need several words.
        for (int i = 0; i < 40; i++) {
            checkEverySet(shape.make(random, 14, 10 + i % 2, 2, 7 + i % 2));
        }
        assertThat(exactSetBounds).isGreaterThan(100);
        assertThat(exactOnTimeBounds).isGreaterThan(100);
        if (shape == RandomGardens.SAME_PARITY) {
            assertThat(exactWithSlack).isGreaterThan(10);
        }
    }

    private void checkEverySet(Garden garden) {
        Terrain whole = terrain(garden);
        Terrain trimmed = whole.withoutDeadEnds();
        Job job = new Job(whole, garden.greens(), garden.reds(), null, null);
        Ties ties = new TieFinder(job, trimmed, new Distances(job, trimmed)).find();
        long[] sets = new long[(int) Subsets.count(whole.siteCount(), job.sown())];
        Batch batch = new Batch(whole.siteCount(), sets.length);
        long[] lanes = new Colourings(garden.greens(), garden.reds()).greenLanes(0);
        for (int slot = 0; slot < sets.length; slot++) {
            sets[slot] = Subsets.withRank(slot, job.sown());
            batch.add(sets[slot], 0, lanes);
        }
        SetBound setBound = SetBound.of(job, ties);
        long[] setBounds = setBound.mostFlowers(sets);
        int[] onTimeBounds = new OnTimeBound(job, new Circuit(job, ties), batch).mostFlowers();
        TiedCells tied = new TiedCells(ties);
        TiedSpread tiedSpread = new TiedSpread(ties, tied);
        Patches patches = new Patches(ties, setBound, tied, tiedSpread);
        for (int slot = 0; slot < sets.length; slot += 2) {
            patches.learn(sets[slot]);
        }
        Spread plain = new Spread(whole);
        for (int slot = 0; slot < sets.length; slot++) {
            int truth = mostFlowers(plain, sets[slot], garden.greens());
            long setBoundLessSlack = setBounds[slot] - patches.slack(sets[slot]);
            tied.select(sets[slot]);
            assertThat(tiedSpread.run(batch, slot).most()).as("%s", garden).isEqualTo(truth);
            assertThat(setBoundLessSlack).as("%s", garden).isGreaterThanOrEqualTo(truth);
            assertThat(onTimeBounds[slot]).as("%s", garden).isGreaterThanOrEqualTo(truth);
            exactSetBounds += truth > 0 && setBounds[slot] == truth ? 1 : 0;
            exactWithSlack += setBounds[slot] > truth && setBoundLessSlack == truth ? 1 : 0;
            exactOnTimeBounds += truth > 0 && onTimeBounds[slot] == truth ? 1 : 0;
        }
    }

    private static int mostFlowers(Spread plain, long set, int greens) {
        int most = 0;
        for (long green = set; green != 0; green = (green - 1) & set) {
            if (Long.bitCount(green) == greens) {
                most = Math.max(most, plain.run(green, set & ~green));
            }
        }
        return most;
    }

    private static Terrain terrain(Garden garden) {
        byte[] cells = new byte[garden.rows() * garden.columns()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = switch (garden.ground(new Cell(i / garden.columns() + 1, i % garden.columns() + 1))) {
                case LAKE -> Terrain.LAKE;
                case LAND -> Terrain.LAND;
                case SITE -> Terrain.SITE;
            };
        }
        return new Terrain(garden.rows(), garden.columns(), cells);
    }
}
