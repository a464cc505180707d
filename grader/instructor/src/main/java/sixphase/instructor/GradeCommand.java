package sixphase.instructor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sixphase.engine.cli.UserError;
import sixphase.engine.compile.TextFiles;
import sixphase.engine.worker.Fingerprint;
import sixphase.engine.worker.WorkerPool;
import sixphase.instructor.gradebook.Grade;
import sixphase.instructor.gradebook.Gradebook;
import sixphase.instructor.grading.ClassGrader;
import sixphase.instructor.grading.Cohort;
import sixphase.instructor.grading.CourseOptions;
import sixphase.instructor.grading.Member;
import sixphase.instructor.grading.OutputFolder;
import sixphase.instructor.grading.SubmissionGrader;
import sixphase.instructor.intake.Batch;
import sixphase.instructor.intake.Intake;
import sixphase.instructor.intake.LayoutName;
import sixphase.instructor.marks.Results;
import sixphase.instructor.marks.Shard;
import sixphase.instructor.marks.SubmissionMark;
import sixphase.instructor.rerun.EarlierRun;
import sixphase.instructor.rerun.Inputs;
import sixphase.instructor.staff.MarksOption;
import sixphase.kit.Text;
import sixphase.kit.manifest.Exercise;

@Command(
    description = "Grade a folder of submissions or an LMS download.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  sixphase grade submissions.zip --out results --course course.yaml",
      "  sixphase grade submissions.zip late-work --out results",
      "  sixphase grade --one student-01.zip --out results --exercise ID"
    })
final class GradeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "CLASS",
      arity = "0..*",
      description =
          "A folder of folders or archives, or an LMS download; then any late work. Default: what --out was graded from.")
  List<Path> classes = new ArrayList<>();

  @Mixin ReportOptions reports;

  @Option(names = "--one", description = "CLASS is one submission.")
  boolean one;

  @Option(
      names = "--layout",
      paramLabel = "NAME",
      description =
          "If it is in doubt: folders, canvas, moodle, blackboard, brightspace or gradescope.")
  @Nullable LayoutName layout;

  @Mixin CourseOptions options;

  @Mixin MarksOption marksOption;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Worker processes. Default: one per core.")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Grade part I of N, for 'sixphase merge'.")
  @Nullable String shardText;

  @Option(names = "--coverage", description = "Show which lines of each student's code ran.")
  boolean coverage;

  @Option(
      names = "--backstop",
      paramLabel = "SECONDS",
      description = "Processor time for code stuck inside the JDK. Default: ${DEFAULT-VALUE}.")
  int backstop = WorkerPool.BACKSTOP_SECONDS;

  @Override
  public Integer call() throws IOException, InterruptedException {
    EarlierRun earlier = reports.earlierRun();
    Inputs inputs = inputs(earlier);
    checkOptions(inputs);
    Gradebook gradebook = reports.gradebook();
    try (Batch batch =
        one
            ? Intake.ofOne(options.contents(), classes.get(0))
            : Intake.ofClass(
                options.contents(), inputs.classes(), options.course().zone(), inputs.layout())) {
      List<Path> sheets = marksOption.sheets(reports.out, reports.replace);
      if (!sheets.isEmpty()) {
        say("Staff marks: " + String.join(", ", sheets.stream().map(Path::toString).toList()));
      }
      Cohort cohort = new Cohort(options.course(), batch.submissions(), sheets, !one);
      Shard shard =
          shardText == null ? null : Shard.parse(shardText, rosterOf(batch), settingsOf(sheets));
      List<Member> members = partOf(cohort, shard);
      if (!one || earlier.holdsAClass()) {
        earlier.requireAll(members.stream().map(Member::id).toList());
      }
      if (gradebook != null) {
        gradebook.check(
            members.stream().map(m -> Grade.pending(m.id(), m.name(), m.origin())).toList());
      }
      try (OutputFolder out = new OutputFolder(reports.out)) {
        MarksOption.remember(sheets, reports.out);
        List<String> notes =
            Stream.concat(batch.notes().stream(), cohort.notes().stream()).toList();
        Results results = results(cohort, shard, notes, out);
        reports.write(earlier.followedBy(results, inputs), gradebook, spec.commandLine().getOut());
      }
    }
    return 0;
  }

  /** The options, and in place of those left out, what the results folder or the class says. */
  private Inputs inputs(EarlierRun earlier) {
    Inputs known = earlier.complete(options.given(one ? List.of() : classes, layout));
    Path course = known.course();
    if (course == null && !one && !known.classes().isEmpty()) {
      Path own = known.classes().get(0).resolve(Intake.COURSE_FILE);
      if (Files.isRegularFile(own)) {
        course = own;
        say("Using the course file " + own + ".");
      }
    }
    Inputs inputs = known.with(course, known.exercises());
    options.use(inputs);
    inputs = inputs.with(course, earlier.exercises(inputs, options.course()));
    options.use(inputs);
    if (!earlier.recalled().isEmpty()) {
      say("As in the last run: " + String.join(" ", earlier.recalled()));
    }
    return inputs;
  }

  private Results results(
      Cohort cohort, @Nullable Shard shard, List<String> notes, OutputFolder out)
      throws IOException, InterruptedException {
    List<Exercise> exercises = options.exercises();
    List<Member> members = partOf(cohort, shard);
    WorkerPool.Settings settings =
        new WorkerPool.Settings(
            jobs,
            (long) members.size() * exercises.size(),
            out.seed(options.seed()),
            coverage,
            Duration.ofSeconds(backstop));
    try (SubmissionGrader grader = new SubmissionGrader(options.contents(), settings, out)) {
      grader.missingIsolation().ifPresent(spec.commandLine().getErr()::println);
      List<SubmissionMark> marks = grade(new ClassGrader(grader, cohort, exercises, out), members);
      say("Ran " + Text.count(grader.freshVerdicts(), "exercise") + " with no stored verdict.");
      return new Results(
          Results.FORMAT_VERSION,
          settings.seed(),
          grader.fingerprint(),
          grader.isolation(),
          shard,
          null,
          List.of(),
          notes,
          exercises.stream()
              .map(
                  e ->
                      new Results.ExerciseInfo(
                          e.id(), e.title(), cohort.course().weight(e), e.rules()))
              .toList(),
          marks);
    }
  }

  private void say(String line) {
    spec.commandLine().getOut().println(Text.printable(line));
  }

  private List<SubmissionMark> grade(ClassGrader grader, List<Member> submissions)
      throws IOException, InterruptedException {
    try (ProgressBar bar = Progress.bar(submissions.size(), spec.commandLine().getErr())) {
      return grader.grade(submissions, jobs, bar::step);
    }
  }

  private void checkOptions(Inputs inputs) {
    if (one ? classes.size() != 1 : inputs.classes().isEmpty()) {
      throw new UserError(
          one
              ? "--one takes one submission."
              : "Name the CLASS: a folder of submissions, or an LMS download.");
    }
    if (jobs < 1 || backstop < 1) {
      throw new UserError((jobs < 1 ? "--jobs" : "--backstop") + " must be at least 1.");
    }
    if (shardText != null && options.seed().isEmpty()) {
      throw new UserError(
          "All shards need the same seed. Give --seed, or a course file that has one.");
    }
    if (shardText != null && reports.gradebookFile != null) {
      throw new UserError(
          "A shard is only part of the class. Give --gradebook to 'sixphase merge' instead.");
    }
    for (Path input : inputs.classes()) {
      if (!one && Inputs.real(reports.out).startsWith(Inputs.real(input))) {
        throw new UserError(
            "--out is inside "
                + input
                + ", where it would be taken for a submission. Choose a folder beside it.");
      }
    }
  }

  private static List<Member> partOf(Cohort cohort, @Nullable Shard shard) {
    List<Member> all = cohort.members();
    return IntStream.range(0, all.size())
        .filter(i -> shard == null || shard.holds(i))
        .mapToObj(all::get)
        .toList();
  }

  /** By their contents, as each machine may keep the files elsewhere. */
  private String settingsOf(List<Path> sheets) throws IOException {
    List<Path> files = new ArrayList<>(sheets);
    Stream.of(options.file(), options.course().timesFile())
        .filter(Objects::nonNull)
        .forEach(files::add);
    Set<String> texts = new TreeSet<>();
    for (Path file : files) {
      texts.add(TextFiles.read(file).replace("\r", ""));
    }
    Fingerprint settings = new Fingerprint();
    texts.forEach(settings::add);
    return settings.finish();
  }

  private static String rosterOf(Batch batch) {
    Fingerprint roster = new Fingerprint();
    batch.submissions().forEach(submission -> roster.add(submission.id()));
    return roster.finish();
  }
}
