/** What the tests of six-phases play out. */
@NullMarked
package sixphase.scenarios.sixphases;

import org.jspecify.annotations.NullMarked;
