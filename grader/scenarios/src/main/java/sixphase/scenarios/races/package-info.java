/** What the tests of races play out. */
@NullMarked
package sixphase.scenarios.races;

import org.jspecify.annotations.NullMarked;
