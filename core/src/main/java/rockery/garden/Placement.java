package rockery.garden;

import java.util.List;

/**
 * Where the media are sown. {@link Garden#grow} checks that it is legal.
 *
 * @param green the sites of the green media
 * @param red the sites of the red media
 */
public record Placement(List<Cell> green, List<Cell> red) {
    /** Keeps unmodifiable copies of the lists. */
    public Placement {
        green = List.copyOf(green);
        red = List.copyOf(red);
    }
}
