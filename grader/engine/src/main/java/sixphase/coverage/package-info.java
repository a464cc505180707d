/** Which lines of a student's code the hidden properties reached. */
@NullMarked
package sixphase.coverage;

import org.jspecify.annotations.NullMarked;
