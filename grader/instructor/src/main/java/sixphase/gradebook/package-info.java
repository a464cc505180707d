/** Fills in the instructor's own gradebook. */
@NullMarked
package sixphase.gradebook;

import org.jspecify.annotations.NullMarked;
