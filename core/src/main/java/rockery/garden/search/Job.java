package rockery.garden.search;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What a search is asked to do, when it must stop, and whom it tells of its progress. */
public final class Job {
    /** Unwinds a search that must stop. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int STEPS_PER_CHECKPOINT = 4096;

    private final Terrain terrain;
    private final int greens;
    private final int reds;
    private final long nanosAllowed;
    private final @Nullable DoubleConsumer progress;
    private final long started = System.nanoTime();
    private final Thread caller = Thread.currentThread();
    private volatile boolean stopped;

    public Job(Terrain terrain, int greens, int reds, @Nullable Duration timeLimit, @Nullable DoubleConsumer progress) {
        this.terrain = terrain;
        this.greens = greens;
        this.reds = reds;
        this.nanosAllowed = timeLimit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(timeLimit);
        this.progress = progress;
    }

    public Terrain terrain() {
        return terrain;
    }

    public int greens() {
        return greens;
    }

    public int reds() {
        return reds;
    }

    /** Returns the number of sites that a placement sows. */
    public int sown() {
        return greens + reds;
    }

    public boolean hasTimeLimit() {
        return nanosAllowed != Long.MAX_VALUE;
    }

    /** Throws {@link Stopped} if the time is up. A search calls this at least once per pass over the cells. */
    public void checkpoint() {
        if (stopped || caller.isInterrupted() || System.nanoTime() - started > nanosAllowed) {
            throw new Stopped();
        }
    }

    /** A checkpoint that is cheap enough for every step of a loop: it reads the clock on few of them. */
    public void checkpoint(int step) {
        if (step % STEPS_PER_CHECKPOINT == 0) {
            checkpoint();
        }
    }

    /** Makes every later checkpoint throw. */
    public void stop() {
        stopped = true;
    }

    public void report(double shareDone) {
        if (progress != null) {
            progress.accept(shareDone);
        }
    }
}
