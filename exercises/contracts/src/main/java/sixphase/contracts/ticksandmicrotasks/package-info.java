/** The contract of the exercise ticks-and-microtasks. */
@NullMarked
package sixphase.contracts.ticksandmicrotasks;

import org.jspecify.annotations.NullMarked;
