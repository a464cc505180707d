/** The hidden properties of abortable-pool. */
@NullMarked
package sixphase.hidden.abortablepool;

import org.jspecify.annotations.NullMarked;
