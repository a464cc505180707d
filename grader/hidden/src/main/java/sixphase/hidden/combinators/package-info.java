/** The hidden properties of combinators. */
@NullMarked
package sixphase.hidden.combinators;

import org.jspecify.annotations.NullMarked;
