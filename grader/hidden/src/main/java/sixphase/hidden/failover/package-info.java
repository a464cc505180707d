/** The hidden properties of failover. */
@NullMarked
package sixphase.hidden.failover;

import org.jspecify.annotations.NullMarked;
