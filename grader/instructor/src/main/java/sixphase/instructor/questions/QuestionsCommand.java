package sixphase.instructor.questions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sixphase.engine.cli.CourseDir;
import sixphase.engine.cli.UserError;
import sixphase.engine.compile.SourceFile;
import sixphase.engine.compile.Unit;
import sixphase.engine.result.Status;
import sixphase.engine.worker.Fingerprint;
import sixphase.engine.worker.Launch;
import sixphase.instructor.marks.ExerciseMark;
import sixphase.instructor.marks.SubmissionMark;
import sixphase.instructor.report.FileNames;
import sixphase.instructor.report.GradedClass;
import sixphase.instructor.report.Parcel;
import sixphase.instructor.report.Templates;
import sixphase.kit.Text;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;

/** {@code sixphase questions}. */
@Command(
    description = "Write each student a sheet of questions about their own code, and a key.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  sixphase questions results --out check",
      "  sixphase questions results --out resit --student student-03 --round 2"
    })
public final class QuestionsCommand implements Callable<Integer> {
  private static final int MAX_LINE = 4_000;

  @Spec CommandSpec spec;

  @Mixin GradedClass graded;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "For sheets and key.")
  Path out;

  @Option(
      names = "--exercise",
      paramLabel = "ID",
      split = ",",
      description = "Ask about one of these. Default: one on which the student did best.")
  List<String> exerciseIds = List.of();

  @Option(
      names = "--round",
      paramLabel = "N",
      description = "Another number gives other questions.")
  int round = 1;

  @Mixin CourseDir courseDir;

  public QuestionsCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<SubmissionMark> students = graded.students();
    Course course = courseDir.course();
    exerciseIds.forEach(course::exercise);
    if (Parcel.isZip(out)
        || (Files.exists(out.resolve("key.html")) && !Files.isDirectory(out.resolve("sheets")))) {
      throw new UserError("--out must be a new folder, or one that holds earlier questions.");
    }
    List<QuestionSheet> sheets = new ArrayList<>();
    List<String> without = new ArrayList<>();
    Path scratch = Files.createTempDirectory("sixphase-questions");
    try (Demonstrator worker =
        new Demonstrator(
            new Launch(scratch, course.classes(), DemonstrationMain.class, List.of()))) {
      for (SubmissionMark student : students) {
        sheet(student, course, worker)
            .ifPresentOrElse(sheets::add, () -> without.add(student.id()));
      }
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
    write(sheets);
    say(
        "Wrote "
            + Text.count(sheets.size(), "sheet")
            + ". Print "
            + out.resolve("all-sheets.html")
            + "; keep "
            + out.resolve("key.html")
            + " for staff.");
    if (!without.isEmpty()) {
      say(
          "No sheet, for want of code that runs a small scenario to its end: "
              + String.join(", ", without));
    }
    return 0;
  }

  private Optional<QuestionSheet> sheet(SubmissionMark student, Course course, Demonstrator worker)
      throws IOException, InterruptedException {
    // A hash, so that no sheet says anything about the seed that grades.
    String hash =
        new Fingerprint().add(graded.results().seed() + " " + round).add(student.id()).finish();
    long seed = Long.parseUnsignedLong(hash.substring(0, 16), 16);
    Map<String, List<SourceFile>> files = graded.work(student).files();
    for (ExerciseMark mark : bestFirst(student, seed)) {
      Exercise exercise = course.exercise(mark.id());
      Unit unit =
          new Unit(mark.id(), exercise.className(), files.getOrDefault(mark.id(), List.of()));
      Demonstration.Job job = new Demonstration.Job(exercise, unit, seed);
      Demonstration run = worker.show(job);
      if (!run.events().isEmpty()) {
        return Optional.of(QuestionSheet.of(student, job, run));
      }
    }
    return Optional.empty();
  }

  /** The marks most worth checking are the high ones that count. */
  private List<ExerciseMark> bestFirst(SubmissionMark student, long seed) {
    List<ExerciseMark> marks = new ArrayList<>(student.exercises());
    marks.removeIf(mark -> mark.status() != Status.PASSED && mark.status() != Status.FAILED);
    marks.removeIf(mark -> !exerciseIds.isEmpty() && !exerciseIds.contains(mark.id()));
    Collections.shuffle(marks, new Random(seed));
    marks.sort(
        Comparator.comparing((ExerciseMark mark) -> mark.weight() == 0)
            .thenComparing(
                ExerciseMark::score, Comparator.nullsLast(Comparator.<Double>reverseOrder())));
    return marks;
  }

  private void write(List<QuestionSheet> sheets) throws IOException {
    Map<String, String> names = FileNames.of(graded.results().submissions());
    Parcel folder = new Parcel(out);
    Files.createDirectories(out.resolve("sheets"));
    for (Map.Entry<String, String> name : names.entrySet()) {
      // A sheet of an earlier round would not fit the new key.
      folder.remove("sheets/" + name.getValue() + ".html");
    }
    for (QuestionSheet sheet : sheets) {
      folder.add(
          "sheets/" + names.get(sheet.student().id()) + ".html",
          Templates.page(
              "questions.jte",
              new QuestionSheet.Pages("Questions for " + sheet.student().name(), List.of(sheet))));
    }
    folder.add(
        "all-sheets.html",
        Templates.page("questions.jte", new QuestionSheet.Pages("Questions", sheets)));
    folder.add(
        "key.html",
        Templates.page("key.jte", new QuestionSheet.Pages("Key, round " + round, sheets)));
    folder.write();
  }

  private void say(String line) {
    spec.commandLine().getOut().println(Text.oneLine(line, MAX_LINE));
  }
}
