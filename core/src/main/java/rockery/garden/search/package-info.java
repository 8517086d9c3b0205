/** The rules of the spread, and the plain search over placements. Not part of the API. */
@NullMarked
package rockery.garden.search;

import org.jspecify.annotations.NullMarked;
