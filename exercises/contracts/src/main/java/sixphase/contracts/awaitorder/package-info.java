/** The contract of the exercise await-order. */
@NullMarked
package sixphase.contracts.awaitorder;

import org.jspecify.annotations.NullMarked;
