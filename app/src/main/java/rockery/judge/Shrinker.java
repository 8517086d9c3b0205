package rockery.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import rockery.puzzle.Coach;

/** Takes smaller inputs that fail in the same way, until no single step gives one or the time is up. */
final class Shrinker<I> {
    /** The smallest failure found. It is minimal if every step from it was tried. */
    record Shrunk<I>(Trial<I> trial, boolean minimal) {}

    private final Coach<I> coach;
    private final Trials<I> trials;
    private final long budgetNanos;
    private final DoubleConsumer progress;

    Shrinker(Coach<I> coach, Trials<I> trials, double budgetSeconds, DoubleConsumer progress) {
        this.coach = coach;
        this.trials = trials;
        this.budgetNanos = (long) (budgetSeconds * 1e9);
        this.progress = progress;
    }

    Shrunk<I> shrink(Trial<I> failure) throws InterruptedException {
        long started = System.nanoTime();
        Trial<I> smallest = failure;
        int resumeAt = 0;
        while (true) {
            List<I> steps = new ArrayList<>(coach.smaller(smallest.input()));
            steps.removeIf(step -> !coach.withinJudgeLimits(step));
            // Steps that just failed to help rarely help now, so they go last.
            int skipped = resumeAt < steps.size() ? resumeAt : 0;
            Collections.rotate(steps, -skipped);
            List<Trial<I>> tried;
            try {
                tried = trials.until(
                        trial -> isAsBad(trial, failure), steps, budgetNanos - (System.nanoTime() - started));
            } catch (TimeoutException outOfTime) {
                return new Shrunk<>(smallest, false);
            }
            if (tried.isEmpty() || !tried.get(tried.size() - 1).failsLike(failure)) {
                return new Shrunk<>(smallest, true);
            }
            smallest = tried.get(tried.size() - 1);
            resumeAt = (skipped + tried.size() - 1) % steps.size();
        }
    }

    private boolean isAsBad(Trial<I> trial, Trial<I> failure) {
        progress.accept(0); // The bar moves with the clock.
        return trial.failsLike(failure);
    }
}
