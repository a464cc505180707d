/** Writes the git repository that students get. */
@NullMarked
package sixphase.handout;

import org.jspecify.annotations.NullMarked;
