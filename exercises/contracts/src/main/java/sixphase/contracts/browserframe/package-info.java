/** The contract of the exercise browser-frame. */
@NullMarked
package sixphase.contracts.browserframe;

import org.jspecify.annotations.NullMarked;
