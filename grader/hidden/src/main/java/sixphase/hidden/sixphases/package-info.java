/** The hidden properties of six-phases. */
@NullMarked
package sixphase.hidden.sixphases;

import org.jspecify.annotations.NullMarked;
