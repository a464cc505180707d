/** The hidden properties of await-order. */
@NullMarked
package sixphase.hidden.awaitorder;

import org.jspecify.annotations.NullMarked;
