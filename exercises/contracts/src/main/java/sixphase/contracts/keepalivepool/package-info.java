/** The contract of the exercise keep-alive-pool. */
@NullMarked
package sixphase.contracts.keepalivepool;

import org.jspecify.annotations.NullMarked;
