/** Reading numbers and wording errors. Not part of the API. */
@NullMarked
package rockery.internal;

import org.jspecify.annotations.NullMarked;
