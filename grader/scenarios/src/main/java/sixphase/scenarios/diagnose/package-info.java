/** What the tests of diagnose play out. */
@NullMarked
package sixphase.scenarios.diagnose;

import org.jspecify.annotations.NullMarked;
