/** What programs and exercises use: JavaScript's timers, promises and signals, spelled in Java. */
@NullMarked
package sixphase.js;

import org.jspecify.annotations.NullMarked;
