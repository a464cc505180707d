/** What the tests of latest-only play out. */
@NullMarked
package sixphase.scenarios.latestonly;

import org.jspecify.annotations.NullMarked;
