/** The hidden properties of abortable-sleep. */
@NullMarked
package sixphase.hidden.abortablesleep;

import org.jspecify.annotations.NullMarked;
