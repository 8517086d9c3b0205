/** What the commands and the judge need of a puzzle. */
@NullMarked
package rockery.puzzle;

import org.jspecify.annotations.NullMarked;
