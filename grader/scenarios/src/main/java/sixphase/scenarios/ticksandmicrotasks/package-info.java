/** What the tests of ticks-and-microtasks play out. */
@NullMarked
package sixphase.scenarios.ticksandmicrotasks;

import org.jspecify.annotations.NullMarked;
