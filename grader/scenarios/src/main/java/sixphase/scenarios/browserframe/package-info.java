/** What the tests of browser-frame play out. */
@NullMarked
package sixphase.scenarios.browserframe;

import org.jspecify.annotations.NullMarked;
