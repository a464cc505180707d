package sixphase.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sixphase.manifest.Course;
import sixphase.manifest.Exercise;
import sixphase.marks.Graded;
import sixphase.marks.SubmissionMark;
import sixphase.policy.Feedback;
import sixphase.result.RuleResult;
import sixphase.viewer.Viewer;

/** Writes a folder for each student that holds nothing of anyone else's, ready to hand back. */
public final class FeedbackPages {
  private FeedbackPages() {}

  public static String studentPage(String id) {
    return "feedback/" + SafeFiles.nameFor(id) + "/index.html";
  }

  /** Where the instructor finds everything, whatever students are shown. */
  public static String staffPage(String id, Feedback level) {
    return level == Feedback.FULL
        ? studentPage(id)
        : "staff/" + SafeFiles.nameFor(id) + "/index.html";
  }

  public static void write(Path out, SubmissionMark mark, List<Graded> exercises, Feedback level)
      throws IOException {
    write(out.resolve(mark.feedback()), new StudentView(mark, exercises, level));
    if (level != Feedback.FULL) {
      write(out.resolve(mark.details()), new StudentView(mark, exercises, Feedback.FULL));
    }
  }

  private static void write(Path page, StudentView view) throws IOException {
    if (Files.exists(page)) {
      // An earlier run may have shown more than this one does.
      for (Exercise exercise : Course.get().exercises()) {
        Files.deleteIfExists(page.resolveSibling(StudentView.viewerPage(exercise)));
      }
    }
    for (Graded graded : view.exercises()) {
      if (view.hasViewer(graded)) {
        String note = graded.verdict().firstBroken().map(RuleResult::problem).orElse("");
        SafeFiles.write(
            page.resolveSibling(StudentView.viewerPage(graded.exercise())),
            Viewer.page(graded.exercise().id(), note, graded.verdict().trace(), graded.files()));
      }
    }
    Templates.render("student.jte", view, page);
  }
}
