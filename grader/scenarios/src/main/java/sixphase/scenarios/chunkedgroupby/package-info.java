/** What the tests of chunked-group-by play out. */
@NullMarked
package sixphase.scenarios.chunkedgroupby;

import org.jspecify.annotations.NullMarked;
