/** What the tests of abortable-pool play out. */
@NullMarked
package sixphase.scenarios.abortablepool;

import org.jspecify.annotations.NullMarked;
