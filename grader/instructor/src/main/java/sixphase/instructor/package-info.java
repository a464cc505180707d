/** The instructor's commands. */
@NullMarked
package sixphase.instructor;

import org.jspecify.annotations.NullMarked;
