/** What the tests of poll-until play out. */
@NullMarked
package sixphase.scenarios.polluntil;

import org.jspecify.annotations.NullMarked;
