package rockery.text;

/**
 * What standard output can show.
 *
 * @param motion whether it is a terminal that can redraw
 */
public record Screen(int rows, int columns, boolean motion, boolean colour) {
    /** A file or a pipe. It is wide enough for any garden within the judge's limits. */
    public static final Screen PLAIN = new Screen(24, 120, false, false);

    /** Returns text in an ANSI style, such as {@code 1} for bold, if there is colour. */
    public String paint(String style, String text) {
        return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
