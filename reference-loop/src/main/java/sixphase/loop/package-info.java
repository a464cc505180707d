/** The machinery: queues, phases and hosts. Start reading at {@link sixphase.loop.NodeLoop}. */
@NullMarked
package sixphase.loop;

import org.jspecify.annotations.NullMarked;
