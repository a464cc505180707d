/** What the tests of periodic play out. */
@NullMarked
package sixphase.scenarios.periodic;

import org.jspecify.annotations.NullMarked;
