/** What the tests of with-timeout play out. */
@NullMarked
package sixphase.scenarios.withtimeout;

import org.jspecify.annotations.NullMarked;
