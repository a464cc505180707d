/** Plays a scenario with a student's code, records what happens and explains a failure. */
@NullMarked
package sixphase.kit;

import org.jspecify.annotations.NullMarked;
