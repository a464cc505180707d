/** Checks exercises in a second JVM, which stays warm and can be replaced. */
@NullMarked
package sixphase.student.checking;

import org.jspecify.annotations.NullMarked;
