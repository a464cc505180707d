/** Bundles for Gradescope, PrairieLearn and Autolab, and what runs inside them. */
@NullMarked
package sixphase.export;

import org.jspecify.annotations.NullMarked;
