/** The entry point, and what all commands share. */
@NullMarked
package sixphase.cli;

import org.jspecify.annotations.NullMarked;
