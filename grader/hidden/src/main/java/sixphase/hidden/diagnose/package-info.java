/** The hidden properties of diagnose. */
@NullMarked
package sixphase.hidden.diagnose;

import org.jspecify.annotations.NullMarked;
