/** The hidden properties of with-timeout. */
@NullMarked
package sixphase.hidden.withtimeout;

import org.jspecify.annotations.NullMarked;
