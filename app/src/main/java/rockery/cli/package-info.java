/** Arguments in, text or JSON out. */
@NullMarked
package rockery.cli;

import org.jspecify.annotations.NullMarked;
