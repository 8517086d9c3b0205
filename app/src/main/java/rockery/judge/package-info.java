/** Tests, shrinks and diagnoses a program. Knows no puzzle by name. */
@NullMarked
package rockery.judge;

import org.jspecify.annotations.NullMarked;
