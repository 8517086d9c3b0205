package rockery.garden;

/** What covers a cell when the spread has ended. */
public enum Cover {
    /** A lake, or land that no medium reached. */
    NOTHING,
    /** The green medium. */
    GREEN,
    /** The red medium. */
    RED,
    /** Green and red first reached the cell in the same second. */
    FLOWER
}
