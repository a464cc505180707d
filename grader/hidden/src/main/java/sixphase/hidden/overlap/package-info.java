/** The hidden properties of overlap. */
@NullMarked
package sixphase.hidden.overlap;

import org.jspecify.annotations.NullMarked;
