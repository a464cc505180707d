/** Simulated work for example programs and tests. Graded code cannot call it. */
@NullMarked
package sixphase.sim;

import org.jspecify.annotations.NullMarked;
