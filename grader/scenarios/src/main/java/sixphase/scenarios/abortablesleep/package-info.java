/** What the tests of abortable-sleep play out. */
@NullMarked
package sixphase.scenarios.abortablesleep;

import org.jspecify.annotations.NullMarked;
