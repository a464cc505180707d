package course.diagnose;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.puzzles.Questions;
import sixphase.scenarios.diagnose.DiagnoseScenario;

/** No answer is written here: each test runs its puzzle on the loop. */
class DiagnoseTest extends ExerciseTest {
  @Test
  void signIn() {
    check("sign-in");
  }

  @Test
  void importRows() {
    check("import-rows");
  }

  @Test
  void waitForLock() {
    check("wait-for-lock");
  }

  @Test
  void liveChart() {
    check("live-chart");
  }

  @Test
  void searchIndex() {
    check("search-index");
  }

  @Test
  void readyEvent() {
    check("ready-event");
  }

  private void check(String puzzle) {
    assertThat(run(new DiagnoseScenario(puzzle))).hasNoFault(Questions.WRONG);
  }
}
