/** The scenario of the exercise offload. */
@NullMarked
package sixphase.scenarios.offload;

import org.jspecify.annotations.NullMarked;
