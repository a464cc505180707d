/** The hidden properties of browser-frame. */
@NullMarked
package sixphase.hidden.browserframe;

import org.jspecify.annotations.NullMarked;
