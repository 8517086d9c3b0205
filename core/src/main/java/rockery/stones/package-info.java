/** The stones puzzle: can moves make three piles equal? Start at {@link rockery.stones.Piles}. */
@NullMarked
package rockery.stones;

import org.jspecify.annotations.NullMarked;
