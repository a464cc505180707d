/** Programs, and a machine to run them on, for a student's own loop. */
@NullMarked
package sixphase.scenarios.buildtheloop;

import org.jspecify.annotations.NullMarked;
