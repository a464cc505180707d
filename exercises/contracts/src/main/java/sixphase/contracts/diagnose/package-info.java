/** The contract of the exercise diagnose. */
@NullMarked
package sixphase.contracts.diagnose;

import org.jspecify.annotations.NullMarked;
