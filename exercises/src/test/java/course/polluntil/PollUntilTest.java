package course.polluntil;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.scenarios.polluntil.PollUntilScenario;
import sixphase.scenarios.polluntil.PollUntilScenario.Form;

class PollUntilTest extends ExerciseTest {
  @Test
  void checksUntilThereIsAValue() {
    assertThat(run(export(neverAborted()))).fulfilsWith("export-3.zip").leavesNothingBehind();
  }

  @Test
  void makesTheFirstCheckAtOnce() {
    assertThat(run(export(neverAborted()))).seesAtOnce("poll starts", "check 0 starts");
  }

  @Test
  void pausesFromTheEndOfEachCheck() {
    assertThat(run(export(neverAborted())))
        .seesAt("check 1 starts", 130)
        .seesAt("check 2 starts", 380);
  }

  @Test
  void rejectsWhenACheckFails() {
    assertThat(run(poll(neverAborted(), succeedsAfter(30), failsAfter(30))))
        .rejectsWith("check 1's error")
        .leavesNothingBehind();
  }

  @Test
  void treatsAThrowAsAFailure() {
    assertThat(run(poll(neverAborted(), throwsAtOnce()))).rejectsWith("check 0's error");
  }

  @Test
  void makesNoCheckIfAlreadyAborted() {
    assertThat(run(export(alreadyAborted())))
        .rejectsBecauseOf("the abort's reason")
        .neverSees("check * starts");
  }

  @Test
  void wakesForAnAbort() {
    assertThat(run(export(abortedAt(50))))
        .rejectsBecauseOf("the abort's reason")
        .seesAtOnce("signal is aborted", "poll rejects")
        .leavesNothingBehind();
  }

  @Test
  void doesNotWaitForACheckThatIgnoresTheAbort() {
    assertThat(run(poll(abortedAt(10), succeedsAfter(30).ignoringAbort(), succeedsAfter(30))))
        .seesAtOnce("signal is aborted", "poll rejects")
        .sees("check 0 is told to stop")
        .neverSees("check 1 starts")
        .leavesNothingBehind();
  }

  @Test
  void givesUpAtTheDeadline() {
    var scenario =
        new PollUntilScenario(
            Form.WITH_DEADLINE, 8_000, repeat(6, succeedsAfter(30)), neverAborted());

    assertThat(run(scenario))
        .rejectsBecauseOf("TimeoutError")
        .seesAt("poll rejects", 30_000)
        .leavesNothingBehind();
  }

  @Test
  void canBeAbortedBeforeTheDeadline() {
    var scenario =
        new PollUntilScenario(Form.WITH_DEADLINE, 8_000, listOf(neverEnds()), abortedAt(500));

    assertThat(run(scenario)).rejectsBecauseOf("the abort's reason").seesAt("poll rejects", 500);
  }

  private static PollUntilScenario export(Abort abort) {
    return poll(abort, succeedsAfter(30), succeedsAfter(150), succeedsAfter(20));
  }

  private static PollUntilScenario poll(Abort abort, Job... checks) {
    return new PollUntilScenario(Form.PLAIN, 100, listOf(checks), abort);
  }
}
