package rockery.puzzle;

/**
 * One input of a suite.
 *
 * @param name its shape, or the mistake that it catches
 * @param probe whether a diagnosis needs the program's answer to it
 */
public record TestCase<I>(String name, I input, boolean probe) {
    /** Returns the input as a judge's file holds it. */
    public static String text(Object input) {
        return input.toString().strip() + "\n";
    }
}
