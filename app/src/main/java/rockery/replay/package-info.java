/** Terminal and HTML views of a solved puzzle. */
@NullMarked
package rockery.replay;

import org.jspecify.annotations.NullMarked;
