package course.sixphases;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.sixphases.SixPhasesScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class SixPhasesTest extends ExerciseTest {
  @Test
  void oneRound() {
    check("one-round");
  }

  @Test
  void pollSleeps() {
    check("poll-sleeps");
  }

  @Test
  void lateTimer() {
    check("late-timer");
  }

  @Test
  void noConnection() {
    check("no-connection");
  }

  @Test
  void closeAfterDestroy() {
    check("close-after-destroy");
  }

  private void check(String puzzle) {
    assertThat(run(new SixPhasesScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
