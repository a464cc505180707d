/** The student's commands. */
@NullMarked
package sixphase.student;

import org.jspecify.annotations.NullMarked;
