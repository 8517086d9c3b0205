package rockery.puzzle.garden;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import rockery.garden.Garden;
import rockery.puzzle.Coach;
import rockery.puzzle.Diagnosis;
import rockery.puzzle.Probes;
import rockery.puzzle.TestCase;
import rockery.puzzle.garden.mistakes.GardenMistakes;

final class GardenCoach implements Coach<Garden> {
    private final List<TestCase<Garden>> probes = Probes.load(GardenCoach.class, Garden::parse);

    @Override
    public List<TestCase<Garden>> suite(long seed) {
        return Stream.concat(probes.stream(), new GardenSuite(seed).tests().stream())
                .toList();
    }

    @Override
    public boolean withinJudgeLimits(Garden garden) {
        return Sketch.of(garden).withinJudgeLimits();
    }

    @Override
    public List<Garden> smaller(Garden garden) {
        return GardenSteps.smaller(Sketch.of(garden));
    }

    @Override
    public Optional<Diagnosis> diagnose(Garden counterexample, ToIntFunction<Garden> program) {
        return GardenMistakes.diagnose(
                counterexample, probes.stream().map(TestCase::input).toList(), program);
    }
}
