/** What the tests of combinators play out. */
@NullMarked
package sixphase.scenarios.combinators;

import org.jspecify.annotations.NullMarked;
