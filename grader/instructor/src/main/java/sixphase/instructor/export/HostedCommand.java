package sixphase.instructor.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sixphase.engine.worker.WorkerPool;
import sixphase.instructor.grading.OutputFolder;
import sixphase.instructor.grading.Scoring;
import sixphase.instructor.grading.SubmissionGrader;
import sixphase.instructor.intake.Batch;
import sixphase.instructor.intake.Intake;
import sixphase.instructor.marks.SubmissionMark;
import sixphase.instructor.policy.CourseFile;
import sixphase.instructor.report.StudentView;
import sixphase.kit.manifest.Course;

@Command(
    hidden = true,
    description = "Grade one submission in a hosted grader's folder. Exported bundles run this.")
final class HostedCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "PLATFORM")
  Platform.Name name;

  @Parameters(index = "1", paramLabel = "ROOT")
  Path root;

  @Option(names = "--bundle", required = true, paramLabel = "DIR")
  Path bundle;

  @Option(names = "--exercise", required = true, paramLabel = "ID", split = ",")
  List<String> exerciseIds;

  @Option(names = "--seed", required = true, paramLabel = "N")
  long seed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("sixphase");
    try {
      return grade(name.platform(), scratch);
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }

  private int grade(Platform platform, Path scratch) throws IOException, InterruptedException {
    Course course =
        CourseArchive.open(
            bundle.resolve("course.zip"), Files.createDirectory(scratch.resolve("course")));
    CourseFile policy = CourseFile.read(course, bundle.resolve("course.yaml"));
    // One worker, to stay within the smallest containers.
    WorkerPool.Settings settings =
        new WorkerPool.Settings(1, 1, seed, false, Duration.ofSeconds(WorkerPool.BACKSTOP_SECONDS));
    try (Batch batch = Intake.ofOne(course, platform.submission(root, scratch));
        OutputFolder out = new OutputFolder(scratch.resolve("out"));
        SubmissionGrader grader = new SubmissionGrader(course, settings, out)) {
      SubmissionGrader.Outcome outcome =
          grader.grade(batch.submissions().get(0).load(), course.chosen(exerciseIds));
      SubmissionMark mark = Scoring.mark(policy, platform.student(root, policy), outcome);
      StudentView view = new StudentView(mark, outcome.exercises(), policy.feedback());
      return platform.report(new Hosted(view, outcome.flags()), root, spec.commandLine().getOut());
    }
  }
}
