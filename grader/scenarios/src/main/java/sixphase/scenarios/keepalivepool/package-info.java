/** The scenario of the exercise keep-alive-pool. */
@NullMarked
package sixphase.scenarios.keepalivepool;

import org.jspecify.annotations.NullMarked;
