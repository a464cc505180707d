/** Runs a short program, and explains where a prediction of its output goes wrong. */
@NullMarked
package sixphase.puzzles;

import org.jspecify.annotations.NullMarked;
