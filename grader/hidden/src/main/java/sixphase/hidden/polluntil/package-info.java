/** The hidden properties of poll-until. */
@NullMarked
package sixphase.hidden.polluntil;

import org.jspecify.annotations.NullMarked;
