/** Exact solvers for the stones and garden puzzles. The exported packages are the whole API. */
module rockery {
    requires static org.jspecify;

    exports rockery;
    exports rockery.garden;
    exports rockery.stones;
}
