/** The contract of the exercise starvation. */
@NullMarked
package sixphase.contracts.starvation;

import org.jspecify.annotations.NullMarked;
