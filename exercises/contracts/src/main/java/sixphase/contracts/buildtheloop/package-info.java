/** The contract of build-the-loop. */
@NullMarked
package sixphase.contracts.buildtheloop;

import org.jspecify.annotations.NullMarked;
