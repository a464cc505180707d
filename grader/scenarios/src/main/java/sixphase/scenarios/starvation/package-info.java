/** What the tests of starvation play out. */
@NullMarked
package sixphase.scenarios.starvation;

import org.jspecify.annotations.NullMarked;
