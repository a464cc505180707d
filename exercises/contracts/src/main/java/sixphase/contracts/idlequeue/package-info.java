/** The contract of the exercise idle-queue. */
@NullMarked
package sixphase.contracts.idlequeue;

import org.jspecify.annotations.NullMarked;
