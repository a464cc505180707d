/** Runs an exercise's hidden properties on a student's class, and gives the marks. */
@NullMarked
package sixphase.judge;

import org.jspecify.annotations.NullMarked;
