/** What the tests of map-pool play out. */
@NullMarked
package sixphase.scenarios.mappool;

import org.jspecify.annotations.NullMarked;
