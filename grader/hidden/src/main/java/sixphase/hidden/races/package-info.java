/** The hidden properties of races. */
@NullMarked
package sixphase.hidden.races;

import org.jspecify.annotations.NullMarked;
