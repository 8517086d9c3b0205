package rockery.puzzle.stones;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import rockery.puzzle.Coach;
import rockery.puzzle.Diagnosis;
import rockery.puzzle.Probes;
import rockery.puzzle.TestCase;
import rockery.stones.Piles;

final class StonesCoach implements Coach<Piles> {
    private final List<TestCase<Piles>> probes = Probes.load(StonesCoach.class, Piles::parse);

    @Override
    public List<TestCase<Piles>> suite(long seed) {
        return new StonesSuite(seed).with(probes);
    }

    @Override
    public boolean withinJudgeLimits(Piles piles) {
        BigInteger largest = piles.first().max(piles.second()).max(piles.third());
        return largest.compareTo(BigInteger.valueOf(Triple.MAX_PILE)) <= 0;
    }

    @Override
    public List<Piles> smaller(Piles piles) {
        return StonesSteps.smaller(withinJudgeLimits(piles) ? Triple.of(piles) : Triple.LARGEST).stream()
                .map(Triple::piles)
                .toList();
    }

    @Override
    public Optional<Diagnosis> diagnose(Piles counterexample, ToIntFunction<Piles> program) {
        return StonesMistakes.diagnose(
                counterexample, probes.stream().map(TestCase::input).toList(), program);
    }
}
