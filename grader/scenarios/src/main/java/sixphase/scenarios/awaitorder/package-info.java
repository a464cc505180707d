/** What the tests of await-order play out. */
@NullMarked
package sixphase.scenarios.awaitorder;

import org.jspecify.annotations.NullMarked;
