package rockery.garden.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SubsetsTest {
    @Test
    void nextAndRankWalkTheSetsInNumericOrder() {
        for (int size = 1; size <= 10; size++) {
            long set = Subsets.first(size);
            int rank = 0;
            for (long candidate = 0; candidate < 1 << 10; candidate++) {
                if (Long.bitCount(candidate) == size) {
                    assertThat(set).isEqualTo(candidate).isEqualTo(Subsets.withRank(rank++, size));
                    set = Subsets.next(set);
                }
            }
            assertThat(Subsets.count(10, size)).isEqualTo(rank);
        }
    }

    @Test
    void reachesTheTopBit() {
        assertThat(Subsets.count(64, 32)).isEqualTo(1_832_624_140_942_590_534L);
        assertThat(Subsets.withRank(Subsets.count(64, 32) - 1, 32)).isEqualTo(-1L << 32);
        assertThat(Subsets.next(3L << 61)).isEqualTo(Long.MIN_VALUE + 1);
    }
}
