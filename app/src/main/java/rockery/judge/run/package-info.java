/** Builds a program, and runs it within limits. */
@NullMarked
package rockery.judge.run;

import org.jspecify.annotations.NullMarked;
