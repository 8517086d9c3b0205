/** The garden puzzle: which placement gives the most flowers? Start at {@link rockery.garden.Garden}. */
@NullMarked
package rockery.garden;

import org.jspecify.annotations.NullMarked;
