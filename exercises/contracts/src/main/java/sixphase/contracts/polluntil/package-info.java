/** The contract of the exercise poll-until. */
@NullMarked
package sixphase.contracts.polluntil;

import org.jspecify.annotations.NullMarked;
