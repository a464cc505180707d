/** Times Sixphase and its baselines side by side. */
@NullMarked
package sixphase.benchmark;

import org.jspecify.annotations.NullMarked;
