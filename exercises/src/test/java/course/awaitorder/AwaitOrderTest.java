package course.awaitorder;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.awaitorder.AwaitOrderScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class AwaitOrderTest extends ExerciseTest {
  @Test
  void firstAwait() {
    check("first-await");
  }

  @Test
  void nestedCalls() {
    check("nested-calls");
  }

  @Test
  void returnOrAwait() {
    check("return-or-await");
  }

  @Test
  void afterFinally() {
    check("after-finally");
  }

  @Test
  void tryFinally() {
    check("try-finally");
  }

  private void check(String puzzle) {
    assertThat(run(new AwaitOrderScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
