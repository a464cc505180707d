/** The contract of the exercise races. */
@NullMarked
package sixphase.contracts.races;

import org.jspecify.annotations.NullMarked;
