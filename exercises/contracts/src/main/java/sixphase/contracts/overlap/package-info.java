/** The contract of the exercise overlap. */
@NullMarked
package sixphase.contracts.overlap;

import org.jspecify.annotations.NullMarked;
