/** The hidden properties of build-the-loop. */
@NullMarked
package sixphase.hidden.buildtheloop;

import org.jspecify.annotations.NullMarked;
