/** The contract of the exercise promisify. */
@NullMarked
package sixphase.contracts.promisify;

import org.jspecify.annotations.NullMarked;
