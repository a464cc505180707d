package sixphase.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixphase.engine.compile.SourceFile;
import sixphase.engine.compile.Unit;
import sixphase.engine.course.Courses;
import sixphase.engine.result.Status;
import sixphase.engine.result.Verdict;
import sixphase.kit.manifest.Course;

/** Real workers, on a toy course whose scenario does to its JVM what the answer's word says. */
class WorkerPoolTest {
  private static final String SCENARIO =
      """
      package sixphase.scenarios.word;
      import sixphase.contracts.word.WordContract;
      public record WordScenario(int number) implements sixphase.kit.Scenario<WordContract> {
        public void play(java.util.function.Supplier<WordContract> subject, sixphase.kit.Stage stage) {
          String word = subject.get().word();
          if (word.equals("die")) Runtime.getRuntime().halt(1);
          if (word.equals("throw")) throw new IllegalStateException("a bug of the course's");
          long end = System.nanoTime() + (word.equals("slowly") ? 200_000_000 : 0);
          while (System.nanoTime() < end) Thread.onSpinWait();
          stage.mark(word.equals("slowly") ? "please" : word, "is said");
        }
      }
      """;
  private static final String PROPERTIES =
      """
      package sixphase.hidden.word;
      import net.jqwik.api.*;
      import sixphase.engine.judge.*;
      import sixphase.scenarios.word.WordScenario;
      class WordProperties extends HiddenProperties<WordScenario> {
        @Property @Rule(value = "polite", points = 1)
        void isPolite(@ForAll(PLAYS) Play<WordScenario> play) { assertThat(play).sees("please is said"); }
        protected java.util.List<WordScenario> ordinary() { return java.util.List.of(new WordScenario(0)); }
        protected java.util.stream.Stream<WordScenario> small() {
          return java.util.stream.IntStream.range(1, 1_000).mapToObj(WordScenario::new);
        }
      }
      """;

  /** Other tests grade small classes, whose workers have other flags. */
  private static final int A_LARGE_CLASS = 500;

  @TempDir static Path folder;
  private static WorkerPool pool;

  @BeforeAll
  static void startThePool() throws Exception {
    write(Course.MANIFEST, "chapters: [{title: All, exercises: [{id: word, title: Word}]}]");
    write("exercises/lessons/word/README.md", "- **polite**: The word is please.");
    write(
        "exercises/lessons/word/WordContract.java",
        "package sixphase.contracts.word; public interface WordContract { String word(); }");
    write("exercises/lessons/word/WordScenario.java", SCENARIO);
    write("solutions/word/WordProperties.java", PROPERTIES);
    Duration backstop = Duration.ofSeconds(WorkerPool.BACKSTOP_SECONDS);
    pool =
        new WorkerPool(
            Courses.open(folder),
            new WorkerPool.Settings(1, A_LARGE_CLASS, 1, false, backstop),
            folder.resolve("scratch"));
  }

  @AfterAll
  static void closeThePool() {
    pool.close();
  }

  @Test
  void eachAnswerGetsItsOwnVerdict() throws Exception {
    assertThat(grade("\"please\"", "\"now\"", "please", "\"please\""))
        .map(Verdict::status)
        .containsExactly(Status.PASSED, Status.FAILED, Status.COMPILE_ERROR, Status.PASSED);
  }

  @Test
  void aWorkerThatDiesIsOurFaultAndTheNextAnswerGetsANewOne() throws Exception {
    List<Verdict> verdicts = grade("\"die\"", "\"please\"");

    assertThat(verdicts).map(Verdict::status).containsExactly(Status.GRADER_ERROR, Status.PASSED);
    assertThat(verdicts.get(0).message()).contains("died twice", "workers.log");
  }

  @Test
  void aScenarioThatThrowsIsOurFaultAndHoldsUpNobody() throws Exception {
    List<Verdict> verdicts = grade("\"throw\"", "\"please\"");

    assertThat(verdicts).map(Verdict::status).containsExactly(Status.GRADER_ERROR, Status.PASSED);
    assertThat(verdicts.get(0).message()).contains("a bug of the course's");
  }

  @Test
  @Tag("long")
  void aRightAnswerThatIsTooSlowAsAWholeGetsNoMark() throws Exception {
    WorkerPool.Settings hurried = new WorkerPool.Settings(1, 1, 1, false, Duration.ofSeconds(4));
    List<Verdict> verdicts = new ArrayList<>();
    try (WorkerPool other =
        new WorkerPool(Courses.open(folder), hurried, folder.resolve("other"))) {
      other.grade(List.of(returning("\"slowly\"")), (graded, verdict) -> verdicts.add(verdict));
    }

    assertThat(verdicts).map(Verdict::status).containsExactly(Status.GRADER_ERROR);
    assertThat(verdicts.get(0).message()).contains("ran out of time", "--backstop");
  }

  private static List<Verdict> grade(String... expressions) throws Exception {
    List<Verdict> verdicts = new ArrayList<>();
    for (Unit unit : Stream.of(expressions).map(WorkerPoolTest::returning).toList()) {
      pool.grade(List.of(unit), (graded, verdict) -> verdicts.add(verdict));
    }
    return verdicts;
  }

  private static Unit returning(String expression) {
    String source =
        """
        package course.word;
        public class Word implements sixphase.contracts.word.WordContract {
          public String word() { return %s; }
        }
        """
            .formatted(expression);
    return new Unit(
        "word", "course.word.Word", List.of(new SourceFile("course/word/Word.java", source)));
  }

  private static void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }
}
