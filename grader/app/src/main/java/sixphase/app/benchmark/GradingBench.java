package sixphase.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sixphase.app.benchmark.GeneratedClass.Style;
import sixphase.engine.audit.Answer.Kind;
import sixphase.engine.cli.UserError;
import sixphase.engine.result.Status;
import sixphase.instructor.marks.Results;
import sixphase.kit.manifest.Exercise;

/** Grading a class: against the baselines, and at ten times the size. */
final class GradingBench {
  private final Bench bench;
  private final int students;
  private @Nullable Release release;
  private int runs;

  /** A run's time, and its peaks of resident memory. */
  private record Measured(Path results, double seconds, long workerMegabytes, long totalMegabytes) {
    String memory() {
      return "largest worker " + workerMegabytes + " MB, all processes " + totalMegabytes + " MB";
    }
  }

  GradingBench(Bench bench, int students) {
    this.bench = bench;
    this.students = students;
  }

  void againstBaselines(int sampleSize) throws IOException, InterruptedException {
    Path folder = mixedClass(students);
    // Before and after the release, so that a drift of the machine's speed falls on both.
    Measured first = grade(bench.launcher(), folder);
    double released = grade(release().launcher(), folder).seconds();
    double ours = (first.seconds() + grade(bench.launcher(), folder).seconds()) / 2;
    String work = students + " submissions";
    bench.row(work, ours, "release " + Release.COMMIT, released);
    List<Path> sample = thatEnd(folder, first.results(), sampleSize);
    Baselines baselines = new Baselines(bench, release().exercises(bench), sample.get(0));
    bench.row(
        work,
        ours,
        "`mvn -o test` each",
        students * Baselines.secondsEach(sample, baselines::maven));
    bench.row(
        work,
        ours,
        "javac and JUnit console, tuned",
        students * Baselines.secondsEach(sample, baselines::launcher));

    double one =
        Bench.median(
            Bench.ROUNDS,
            round ->
                Bench.time(
                    bench.sixphase(
                        "grade",
                        "--one",
                        sample.get(round % sample.size()),
                        "--out",
                        "one-" + round),
                    ""));
    double maven =
        Bench.median(
            Bench.ROUNDS,
            round ->
                Baselines.secondsEach(
                    List.of(sample.get(round % sample.size())), baselines::maven));
    bench.row("one submission, cold", one, "`mvn -o test`", maven);
  }

  /** The baselines have no budgets, so they would never finish an answer that is over ours. */
  private static List<Path> thatEnd(Path folder, Path results, int count) throws IOException {
    return Results.read(results).submissions().stream()
        .filter(
            student ->
                student.exercises().stream().noneMatch(mark -> mark.status() == Status.OVER_BUDGET))
        .limit(count)
        .map(student -> folder.resolve(student.id()))
        .toList();
  }

  void atTenTimesTheSize() throws IOException, InterruptedException {
    Measured usual = grade(bench.launcher(), mixedClass(students));
    Measured large = grade(bench.launcher(), mixedClass(10 * students));
    bench.row(
        students + " submissions",
        String.format(Locale.ROOT, "%.1f s; %s", usual.seconds(), usual.memory()));
    bench.row(
        10 * students + " submissions",
        String.format(
            Locale.ROOT,
            "%.1f s, %.1f times as long; %s",
            large.seconds(),
            large.seconds() / usual.seconds(),
            large.memory()));
  }

  /** The same exercises, answered rightly in two styles. */
  void byStyle() throws IOException, InterruptedException {
    List<Exercise> both =
        release().exercises(bench).stream()
            .filter(
                one ->
                    Stream.of(Style.values())
                        .noneMatch(style -> style.pool(one, Kind.RIGHT).isEmpty()))
            .toList();
    Path awaiting = new GeneratedClass(bench, both, Style.AWAIT).write("await", students / 2);
    Path callbacks =
        new GeneratedClass(bench, both, Style.CALLBACKS).write("callbacks", students / 2);
    double seconds = grade(bench.launcher(), awaiting).seconds();
    bench.row(
        students / 2 + " submissions with `await`, " + both.size() + " exercises",
        seconds,
        "the same with callbacks",
        grade(bench.launcher(), callbacks).seconds());
  }

  private Release release() throws IOException, InterruptedException {
    if (release == null) {
      release = Release.build(bench);
    }
    return release;
  }

  private Path mixedClass(int size) throws IOException, InterruptedException {
    return new GeneratedClass(bench, release().exercises(bench), Style.MIXED)
        .write("class-" + size, size);
  }

  /** The output folder is new and every source differs, so no stored verdict is ever used. */
  private Measured grade(Path launcher, Path folder) throws IOException, InterruptedException {
    Path log = bench.scratch().resolve("grade.log");
    Path results = bench.scratch().resolve("out-" + ++runs);
    long start = System.nanoTime();
    Process grader =
        Bench.command(bench.scratch(), launcher, "grade", folder, "--out", results, "--seed", 1)
            .redirectOutput(log.toFile())
            .start();
    long worker = 0;
    long total = 0;
    while (!grader.waitFor(1, TimeUnit.SECONDS)) {
      List<Long> workers = grader.descendants().map(Bench::megabytes).toList();
      worker = Math.max(worker, workers.stream().mapToLong(mb -> mb).max().orElse(0));
      total =
          Math.max(
              total,
              workers.stream().mapToLong(mb -> mb).sum() + Bench.megabytes(grader.toHandle()));
    }
    double seconds = Bench.since(start);
    if (grader.exitValue() != 0 || !Files.readString(log).contains(" 0 flagged")) {
      throw new UserError("Grading failed:\n" + Files.readString(log));
    }
    return new Measured(results, seconds, worker, total);
  }
}
