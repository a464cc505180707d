package course.ticksandmicrotasks;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.ticksandmicrotasks.TicksAndMicrotasksScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class TicksAndMicrotasksTest extends ExerciseTest {
  @Test
  void checkout() {
    check("checkout");
  }

  @Test
  void twoChains() {
    check("two-chains");
  }

  @Test
  void startUp() {
    check("start-up");
  }

  @Test
  void startUpAsModule() {
    check("start-up-as-module");
  }

  @Test
  void insideATimer() {
    check("inside-a-timer");
  }

  private void check(String puzzle) {
    assertThat(run(new TicksAndMicrotasksScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
