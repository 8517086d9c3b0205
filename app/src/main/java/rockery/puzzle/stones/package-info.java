/** The back end of the stones puzzle. */
@NullMarked
package rockery.puzzle.stones;

import org.jspecify.annotations.NullMarked;
