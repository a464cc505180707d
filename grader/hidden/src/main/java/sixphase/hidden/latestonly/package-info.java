/** The hidden properties of latest-only. */
@NullMarked
package sixphase.hidden.latestonly;

import org.jspecify.annotations.NullMarked;
