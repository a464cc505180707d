/** The contract of the exercise map-pool. */
@NullMarked
package sixphase.contracts.mappool;

import org.jspecify.annotations.NullMarked;
