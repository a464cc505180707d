/** What the tests of overlap play out. */
@NullMarked
package sixphase.scenarios.overlap;

import org.jspecify.annotations.NullMarked;
