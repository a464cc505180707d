/** The hidden properties of idle-queue. */
@NullMarked
package sixphase.hidden.idlequeue;

import org.jspecify.annotations.NullMarked;
