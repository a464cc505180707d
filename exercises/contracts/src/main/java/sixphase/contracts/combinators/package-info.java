/** The contract of the exercise combinators. */
@NullMarked
package sixphase.contracts.combinators;

import org.jspecify.annotations.NullMarked;
