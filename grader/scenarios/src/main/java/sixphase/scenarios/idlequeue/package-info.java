/** What the tests of idle-queue play out. */
@NullMarked
package sixphase.scenarios.idlequeue;

import org.jspecify.annotations.NullMarked;
