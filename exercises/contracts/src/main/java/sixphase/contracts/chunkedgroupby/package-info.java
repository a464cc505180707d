/** The contract of the exercise chunked-group-by. */
@NullMarked
package sixphase.contracts.chunkedgroupby;

import org.jspecify.annotations.NullMarked;
