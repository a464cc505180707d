/** The contract of the exercise failover. */
@NullMarked
package sixphase.contracts.failover;

import org.jspecify.annotations.NullMarked;
