/** The hidden properties of periodic. */
@NullMarked
package sixphase.hidden.periodic;

import org.jspecify.annotations.NullMarked;
