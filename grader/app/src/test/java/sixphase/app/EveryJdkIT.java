package sixphase.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixphase.js.Globals;
import sixphase.loop.NodeLoop;
import sixphase.loop.VirtualHost;

/** Java 17 pauses threads and later ones continuations. No mark, budget or trace may show which. */
class EveryJdkIT {
  private static final Set<String> MISBEHAVING =
      Set.of(
          "monitor",
          "async-under-a-jdk-monitor",
          "await-under-a-jdk-monitor",
          "await-in-an-initialiser",
          "sleep-in-async",
          "forgotten-await",
          "stack-in-a-string",
          "stack-in-async",
          "recursion-in-async",
          "endless-await",
          "growing-string");

  @TempDir static Path folder;

  @BeforeAll
  static void gradeOnJava17() throws Exception {
    Optional<Path> jdk = Jdks.find(17);
    assumeTrue(jdk.isPresent(), "There is no JDK 17. .ci/run installs one.");
    for (Misbehaviour misbehaving : Misbehaviour.all()) {
      if (MISBEHAVING.contains(misbehaving.name())) {
        misbehaving.writeTo(folder.resolve("class"), folder.resolve("canary"), 0);
      }
    }
    addAnswers("map-pool", "MapPool", "await(");
    addAnswers("poll-until", "PollUntil", "await(");
    addAnswers("offload", "Offload", "Worker");
    grade(jdk.get(), "17");
  }

  @ParameterizedTest
  @ValueSource(ints = {21, 25})
  void everyPageIsTheSameAsOnJava17(int version) throws Exception {
    grade(required(version), "" + version);

    assertThat(Sixphase.reports(folder.resolve("17/feedback")))
        .hasSizeGreaterThan(MISBEHAVING.size() + 5);
    Sixphase.assertSameReports(
        folder.resolve(version + "/feedback"), folder.resolve("17/feedback"));
  }

  @ParameterizedTest
  @ValueSource(ints = {21, 25})
  void anAsyncFunctionNeedsNoThread(int version) throws Exception {
    ProcessBuilder probe =
        new ProcessBuilder(
            required(version).resolve("bin/java").toString(),
            "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Probe.class.getName());

    assertThat(Sixphase.run(probe.redirectErrorStream(true)).output())
        .isEqualToIgnoringNewLines("main");
  }

  /** Prints the thread that an async function goes on in. */
  static final class Probe {
    private Probe() {}

    public static void main(String[] args) {
      NodeLoop loop = new NodeLoop(new VirtualHost());
      loop.coroutines().preferContinuations();
      Runnable body =
          () -> {
            Globals.await(Globals.sleep(1));
            Globals.log(Thread.currentThread().getName());
          };
      loop.run(() -> Globals.async(body));
    }
  }

  private static Path required(int version) throws IOException {
    Optional<Path> jdk = Jdks.find(version);
    assumeTrue(jdk.isPresent(), "There is no JDK " + version + ". .ci/run installs one.");
    return jdk.get();
  }

  /** The first few right and wrong answers that use {@code word}. */
  private static void addAnswers(String exercise, String className, String word)
      throws IOException {
    for (String kind : List.of("right", "wrong")) {
      int added = 0;
      try (Stream<Path> files =
          Files.list(Sixphase.REPOSITORY.resolve("solutions/" + exercise + "/" + kind))) {
        for (Path file :
            files.filter(path -> path.toString().endsWith(".java")).sorted().toList()) {
          String source = Files.readString(file);
          if (source.contains(word) && added++ < 2) {
            String student = exercise + "-" + kind + "-" + added;
            Sixphase.write(folder.resolve("class/" + student + "/" + className + ".java"), source);
          }
        }
      }
    }
  }

  private static void grade(Path jdk, String out) throws Exception {
    ProcessBuilder command =
        Sixphase.command(
            folder,
            "grade",
            "class",
            "--out",
            out,
            "--seed",
            7,
            "--exercise",
            "map-pool,poll-until,offload");
    command.command().set(0, jdk.resolve("bin/java").toString());
    Sixphase.Ended ended = Sixphase.run(command);
    assertThat(ended.exit()).as(ended.output()).isZero();
    assertThat(folder.resolve(out + "/results.json")).content().doesNotContain("grader-error");
  }
}
