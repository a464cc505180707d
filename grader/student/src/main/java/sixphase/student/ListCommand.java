package sixphase.student;

import java.io.IOException;
import picocli.CommandLine.Command;
import sixphase.junit.ProgressReport;
import sixphase.student.checking.Examiner;
import sixphase.student.workbook.Workbook;

@Command(
    description = "List the exercises, and how far you are with each.",
    footer = {"%nExample:", "  sixphase list"})
final class ListCommand extends StudentCommand {
  @Override
  int run(Workbook workbook, Examiner examiner) throws IOException {
    print(ProgressReport.table(examiner.standings(workbook.read().values())));
    return 0;
  }
}
