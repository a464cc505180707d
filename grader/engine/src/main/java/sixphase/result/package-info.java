/** What grading one exercise comes to. */
@NullMarked
package sixphase.result;

import org.jspecify.annotations.NullMarked;
