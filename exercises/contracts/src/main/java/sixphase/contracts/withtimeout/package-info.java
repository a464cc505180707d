/** The contract of the exercise with-timeout. */
@NullMarked
package sixphase.contracts.withtimeout;

import org.jspecify.annotations.NullMarked;
