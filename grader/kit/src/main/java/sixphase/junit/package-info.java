/** What visible tests stand on, and the progress table of {@code mvn test}. */
@NullMarked
package sixphase.junit;

import org.jspecify.annotations.NullMarked;
