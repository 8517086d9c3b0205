package rockery.garden.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class JobTest {
    @Test
    @Timeout(30)
    void checkpointsRepeatTheLastShareWhileNothingIsDecided() {
        List<Double> shares = new ArrayList<>();
        Job job = new Job(new Terrain(1, 2, new byte[] {Terrain.SITE, Terrain.SITE}), 1, 1, null, shares::add);
        job.report(0.25);
        while (shares.size() < 3) {
            job.checkpoint();
        }
        assertThat(shares).containsOnly(0.25);
    }
}
