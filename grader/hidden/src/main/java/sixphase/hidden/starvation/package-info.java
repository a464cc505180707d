/** The hidden properties of starvation. */
@NullMarked
package sixphase.hidden.starvation;

import org.jspecify.annotations.NullMarked;
