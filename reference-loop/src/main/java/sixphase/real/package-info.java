/** The host with the real clock, sockets, files and threads. Graded code cannot name it. */
@NullMarked
package sixphase.real;

import org.jspecify.annotations.NullMarked;
