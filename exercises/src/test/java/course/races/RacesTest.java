package course.races;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.races.RacesScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class RacesTest extends ExerciseTest {
  @Test
  void topLevel() {
    check("top-level");
  }

  @Test
  void insideIo() {
    check("inside-io");
  }

  @Test
  void insideAnImmediate() {
    check("inside-an-immediate");
  }

  @Test
  void twoReads() {
    check("two-reads");
  }

  @Test
  void twoTimers() {
    check("two-timers");
  }

  private void check(String puzzle) {
    assertThat(run(new RacesScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
