/** The back end of the garden puzzle. */
@NullMarked
package rockery.puzzle.garden;

import org.jspecify.annotations.NullMarked;
