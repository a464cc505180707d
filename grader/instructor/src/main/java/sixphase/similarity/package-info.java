/** Finds submissions that look alike, with JPlag as a separate program. */
@NullMarked
package sixphase.similarity;

import org.jspecify.annotations.NullMarked;
