/** The hidden properties of preload. */
@NullMarked
package sixphase.hidden.preload;

import org.jspecify.annotations.NullMarked;
