/** Generated prediction puzzles, for practice and for exams. */
@NullMarked
package sixphase.quiz;

import org.jspecify.annotations.NullMarked;
