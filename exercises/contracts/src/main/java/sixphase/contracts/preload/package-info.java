/** The contract of the exercise preload. */
@NullMarked
package sixphase.contracts.preload;

import org.jspecify.annotations.NullMarked;
