/** The contract of the exercise abortable-pool. */
@NullMarked
package sixphase.contracts.abortablepool;

import org.jspecify.annotations.NullMarked;
