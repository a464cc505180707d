/** The hidden properties of ticks-and-microtasks. */
@NullMarked
package sixphase.hidden.ticksandmicrotasks;

import org.jspecify.annotations.NullMarked;
