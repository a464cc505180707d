/** The contract of the exercise abortable-sleep. */
@NullMarked
package sixphase.contracts.abortablesleep;

import org.jspecify.annotations.NullMarked;
