/** Node's I/O for students: events, sockets, fetch, files, message ports and workers. */
@NullMarked
package sixphase.node;

import org.jspecify.annotations.NullMarked;
