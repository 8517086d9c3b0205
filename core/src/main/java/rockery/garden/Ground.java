package rockery.garden;

/** What a cell is before anything is sown. */
public enum Ground {
    /** Written 0. Nothing spreads here. */
    LAKE,
    /** Written 1. */
    LAND,
    /** Written 2. Land that can be sown. */
    SITE
}
