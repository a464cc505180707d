/** What Node's I/O needs from a host, and its simulation. Graded code cannot call it. */
@NullMarked
package sixphase.loop.world;

import org.jspecify.annotations.NullMarked;
