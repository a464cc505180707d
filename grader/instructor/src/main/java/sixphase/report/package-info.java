/** Writes the marks as pages, a spreadsheet and JUnit XML. */
@NullMarked
package sixphase.report;

import org.jspecify.annotations.NullMarked;
