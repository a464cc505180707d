/** The contract of the exercise six-phases. */
@NullMarked
package sixphase.contracts.sixphases;

import org.jspecify.annotations.NullMarked;
