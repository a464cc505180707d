/** The contract of the exercise periodic. */
@NullMarked
package sixphase.contracts.periodic;

import org.jspecify.annotations.NullMarked;
