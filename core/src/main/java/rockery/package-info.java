/** What both puzzles share. */
@NullMarked
package rockery;

import org.jspecify.annotations.NullMarked;
