/** The student's files: their work, their hints, their results and the answer key. */
@NullMarked
package sixphase.student.workbook;

import org.jspecify.annotations.NullMarked;
