/** The trace command: runs a program on the loop and shows each step. */
@NullMarked
package sixphase.tracing;

import org.jspecify.annotations.NullMarked;
