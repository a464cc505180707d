/** What the tests of preload play out. */
@NullMarked
package sixphase.scenarios.preload;

import org.jspecify.annotations.NullMarked;
