/** What the tests of promisify play out. */
@NullMarked
package sixphase.scenarios.promisify;

import org.jspecify.annotations.NullMarked;
