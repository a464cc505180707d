package sixphase.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import sixphase.cli.Exercises;
import sixphase.compile.Compiled;
import sixphase.compile.Compiler;
import sixphase.compile.SourceFile;
import sixphase.judge.Judge;
import sixphase.manifest.Exercise;
import sixphase.result.Status;
import sixphase.result.Verdict;

/** The hidden properties notice every small change to a solution. See docs/mutation.md. */
@EnabledIfSystemProperty(named = "mutants", matches = ".+")
class MutantsIT {
  private static final Path REPOSITORY = Path.of(System.getProperty("repository.root"));

  private final Compiler compiler = Compiler.forStudents();
  private final Judge judge = new Judge(1);

  @TestFactory
  Stream<DynamicTest> onlyEquivalentMutantsSurvive() {
    String ids = System.getProperty("mutants", "all");
    List<Exercise> exercises =
        ids.equals("all")
            ? Exercises.chosen(List.of()).stream().filter(Judge::canJudge).toList()
            : Exercises.chosen(List.of(ids.split(",")));
    return exercises.stream().map(e -> DynamicTest.dynamicTest(e.id(), () -> check(e)));
  }

  private void check(Exercise exercise) throws IOException {
    String path = exercise.sourcePath();
    String source = Files.readString(REPOSITORY.resolve("solutions/src/main/java/" + path));
    Compiled solution =
        compiler.compile(exercise.className(), List.of(new SourceFile(path, source)));
    assertThat(passes(exercise, solution, "the solution")).as("the solution passes").isTrue();

    List<Mutant> mutants = Mutants.of((Compiled.Classes) solution);
    List<Mutant> survivors =
        mutants.stream().filter(m -> passes(exercise, m.classes(), m.key())).toList();
    System.out.printf(
        "%-22s %3d mutants, %3d survive%n", exercise.id(), mutants.size(), survivors.size());

    String list = "grader/hidden/answers/" + exercise.id() + "/equivalent-mutants.txt";
    Path file = REPOSITORY.resolve(list);
    List<String> problems =
        new Equivalents(Files.exists(file) ? Files.readString(file) : "").problemsWith(survivors);
    if (!problems.isEmpty()) {
      fail("Mutants and " + list + " disagree:\n" + String.join("\n", problems).indent(2));
    }
  }

  /** A mutant counts as killed only if it ran and broke a rule. */
  private boolean passes(Exercise exercise, Compiled classes, String name) {
    Verdict verdict = judge.judge(exercise, classes);
    assertThat(verdict.rules())
        .as("the rules tried on %s of %s. %s", name, exercise.id(), verdict.message())
        .isNotEmpty();
    return verdict.status() == Status.PASSED;
  }
}
