package rockery.garden.search;

/**
 * The plain search: choose the sites to sow, choose the greens among them, and spread each placement in turn.
 *
 * <p>Takes time in proportion to the placements times the cells, and space in proportion to the cells.
 */
public final class QueuesSearch {
    private final Job job;
    private final Spread spread;
    private final double placements;
    private long tried;
    private Result best = new Result(-1, 0, 0, false);

    private QueuesSearch(Job job) {
        this.job = job;
        this.spread = new Spread(job.terrain());
        this.placements =
                (double) Subsets.count(job.terrain().siteCount(), job.sown()) * Subsets.count(job.sown(), job.greens());
    }

    public static Result run(Job job) {
        QueuesSearch search = new QueuesSearch(job);
        try {
            search.tryEverySet();
        } catch (Job.Stopped early) {
            return search.best;
        }
        return new Result(search.best.flowers(), search.best.green(), search.best.red(), true);
    }

    private void tryEverySet() {
        int[] isSown = Permutations.first(job.terrain().siteCount(), job.sown());
        do {
            int[] isGreen = Permutations.first(job.sown(), job.greens());
            do {
                tryPlacement(isSown, isGreen);
            } while (Permutations.next(isGreen));
        } while (Permutations.next(isSown));
    }

    /** isSown[site] is 1 for a sown site, and isGreen[i] is 1 if the i-th of the sown sites is green. */
    private void tryPlacement(int[] isSown, int[] isGreen) {
        if (tried > 0) {
            job.checkpoint(); // Not before the first, so that there is always a placement to return.
        }
        long green = 0;
        long red = 0;
        for (int site = 0, i = 0; site < isSown.length; site++) {
            if (isSown[site] == 0) {
                continue;
            }
            if (isGreen[i++] == 1) {
                green |= 1L << site;
            } else {
                red |= 1L << site;
            }
        }
        int flowers = spread.run(green, red);
        if (flowers > best.flowers()) {
            best = new Result(flowers, green, red, false);
        }
        tried++;
        job.report(tried / placements);
    }
}
