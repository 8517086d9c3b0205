package rockery.garden;

/** The ways to search for the best placement. Both give the same number of flowers. */
public enum GardenEngine {
    /** Skips placements by proven bounds, and spreads the rest many at a time, on several threads. */
    FAST,
    /** Spreads every placement in turn, with a queue per colour, on one thread. */
    QUEUES
}
