/** The hidden properties of map-pool. */
@NullMarked
package sixphase.hidden.mappool;

import org.jspecify.annotations.NullMarked;
