/** Commands for those who write exercises. */
@NullMarked
package sixphase.authoring;

import org.jspecify.annotations.NullMarked;
