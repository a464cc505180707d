package sixphase.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixphase.engine.audit.Answer;
import sixphase.engine.compile.Compiled;
import sixphase.engine.compile.Compiler;
import sixphase.engine.judge.Judge;
import sixphase.engine.result.Status;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;

/** The answers that once measured the grader keep their verdicts. See docs/accuracy.md. */
class RoundsIT {
  /** All answers take ten minutes, so CI takes a smaller sample of them than of the audit. */
  private static final int EVERY = Integer.getInteger("sixphase.every", 1);

  private final Judge judge = Judge.ofPassOrFail(1);

  /** CI audits only some exercises, but must not let any solution lose a mark. */
  @Test
  void everySolutionPasses() {
    assertThat(Course.bundled().exercises())
        .flatMap(Answer::of)
        .filteredOn(answer -> answer.kind() == Answer.Kind.SOLUTION)
        .isNotEmpty()
        .allSatisfy(
            answer ->
                assertThat(statusOf(answer)).as(answer.exercise().id()).isEqualTo(Status.PASSED));
  }

  @Test
  void everyRightAnswerPassesAndEveryWrongOneFails() {
    List<String> misjudged = new ArrayList<>();
    int count = 0;
    for (Exercise exercise : Course.bundled().exercises()) {
      for (Answer answer : Answer.ofRounds(exercise)) {
        if (count++ % (EVERY * EVERY) != 0) {
          continue;
        }
        Status status = statusOf(answer);
        boolean isCaught = status == Status.FAILED || status == Status.OVER_BUDGET;
        if (answer.kind() == Answer.Kind.RIGHT ? status != Status.PASSED : !isCaught) {
          misjudged.add(exercise.id() + "/" + answer.name() + ": " + status.label());
        }
      }
    }
    assertThat(misjudged).isEmpty();
    assertThat(count).isGreaterThan(120);
  }

  private Status statusOf(Answer answer) {
    Exercise exercise = answer.exercise();
    Compiled compiled =
        Compiler.forStudents(exercise.classes())
            .compile(exercise.className(), answer.unit().files());
    return judge.judge(exercise, compiled).status();
  }
}
