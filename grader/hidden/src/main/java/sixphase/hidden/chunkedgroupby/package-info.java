/** The hidden properties of chunked-group-by. */
@NullMarked
package sixphase.hidden.chunkedgroupby;

import org.jspecify.annotations.NullMarked;
