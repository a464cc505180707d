package course.abortablesleep;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.kit.Abort;
import sixphase.scenarios.abortablesleep.AbortableSleepScenario;

class AbortableSleepTest extends ExerciseTest {
  @Test
  void fulfilsOnTime() {
    assertThat(run(backOff(neverAborted()))).seesAt("sleep 0 fulfils", 500);
  }

  @Test
  void rejectsAtTheAbort() {
    assertThat(run(backOff(abortedAt(120))))
        .seesAtOnce("signal is aborted", "sleep 0 rejects")
        .rejectsBecauseOf("the abort's reason");
  }

  @Test
  void rejectsIfAlreadyAborted() {
    assertThat(run(backOff(alreadyAborted())))
        .seesAtOnce("sleep 0 starts", "sleep 0 rejects")
        .rejectsBecauseOf("the abort's reason");
  }

  @Test
  void clearsItsTimerAfterAnAbort() {
    assertThat(run(backOff(abortedAt(120)))).rejects().leavesNothingBehind();
  }

  @Test
  void removesItsListenerWhenItWakes() {
    assertThat(run(backOff(neverAborted()))).fulfils().leavesNothingBehind();
  }

  @Test
  void sharesASignalWithAnotherSleep() {
    assertThat(run(new AbortableSleepScenario(listOf(100, 500), abortedAt(120))))
        .seesAt("sleep 0 fulfils", 100)
        .seesAt("sleep 1 rejects", 120);
  }

  private static AbortableSleepScenario backOff(Abort abort) {
    return new AbortableSleepScenario(listOf(500), abort);
  }
}
