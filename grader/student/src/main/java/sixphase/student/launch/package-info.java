/** What the launchers run while they build. */
@NullMarked
package sixphase.student.launch;

import org.jspecify.annotations.NullMarked;
