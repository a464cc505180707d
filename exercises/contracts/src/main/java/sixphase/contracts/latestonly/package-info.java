/** The contract of the exercise latest-only. */
@NullMarked
package sixphase.contracts.latestonly;

import org.jspecify.annotations.NullMarked;
