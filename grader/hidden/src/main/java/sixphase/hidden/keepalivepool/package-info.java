/** The hidden properties of the exercise keep-alive-pool. */
@NullMarked
package sixphase.hidden.keepalivepool;

import org.jspecify.annotations.NullMarked;
