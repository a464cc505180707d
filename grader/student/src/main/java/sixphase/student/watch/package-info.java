/** Watch mode: one exercise on the screen, checked at every save. */
@NullMarked
package sixphase.student.watch;

import org.jspecify.annotations.NullMarked;
