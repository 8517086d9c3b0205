/** JMH benchmarks of the engines and of the whole command. */
@NullMarked
package rockery.benchmarks;

import org.jspecify.annotations.NullMarked;
