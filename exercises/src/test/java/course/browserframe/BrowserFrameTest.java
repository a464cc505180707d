package course.browserframe;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.browserframe.BrowserFrameScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class BrowserFrameTest extends ExerciseTest {
  @Test
  void oneFrame() {
    check("one-frame");
  }

  @Test
  void nextFrame() {
    check("next-frame");
  }

  @Test
  void spareTime() {
    check("spare-time");
  }

  @Test
  void twoClicks() {
    check("two-clicks");
  }

  @Test
  void clamp() {
    check("clamp");
  }

  private void check(String puzzle) {
    assertThat(run(new BrowserFrameScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
