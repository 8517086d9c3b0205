/** Text in and out: the two languages, the terminal and files. */
@NullMarked
package rockery.text;

import org.jspecify.annotations.NullMarked;
