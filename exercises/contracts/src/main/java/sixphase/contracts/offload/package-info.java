/** The contract of the exercise offload. */
@NullMarked
package sixphase.contracts.offload;

import org.jspecify.annotations.NullMarked;
