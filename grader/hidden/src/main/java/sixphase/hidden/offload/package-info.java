/** The hidden properties of the exercise offload. */
@NullMarked
package sixphase.hidden.offload;

import org.jspecify.annotations.NullMarked;
