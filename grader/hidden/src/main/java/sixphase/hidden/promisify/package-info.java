/** The hidden properties of promisify. */
@NullMarked
package sixphase.hidden.promisify;

import org.jspecify.annotations.NullMarked;
