/** What the tests of failover play out. */
@NullMarked
package sixphase.scenarios.failover;

import org.jspecify.annotations.NullMarked;
