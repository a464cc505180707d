package course.keepalivepool;

import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Caller;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Drop;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Then;

class KeepAlivePoolTest extends ExerciseTest {
  private final KeepAlivePoolScenario rush =
      new KeepAlivePoolScenario(
          2, 1, listOf(new Caller(0, 10), new Caller(0, 30), new Caller(5, 10), new Caller(6, 5)));

  @Test
  void reusesAnIdleSocket() {
    var scenario = new KeepAlivePoolScenario(2, 2, listOf(new Caller(0, 10), new Caller(20, 10)));

    assertThat(run(scenario)).about("caller 1").fulfilsWith("socket 1");
  }

  @Test
  void staysWithinMaxSockets() {
    assertThat(run(rush)).hasAtMostInFlight("socket", 2).about("caller 3").fulfils();
  }

  @Test
  void servesWaitersInOrder() {
    assertThat(run(rush)).seesAt("caller 2 fulfils", 10).seesAt("caller 3 fulfils", 20);
  }

  @Test
  void destroysWhatItCannotKeep() {
    assertThat(run(rush)).hasNoFault("too many idle").seesAt("socket * closes", 30);
  }

  @Test
  void replacesASocketThatFails() {
    var scenario =
        new KeepAlivePoolScenario(
            1, 1, listOf(new Caller(0, 10, Then.FAILS, neverAborted()), new Caller(5, 10)));

    assertThat(run(scenario))
        .seesAtOnce("socket 1 closes", "caller 1 fulfils")
        .hasAtMostInFlight("socket", 1);
  }

  @Test
  void forgetsAnIdleSocketThatTheServerResets() {
    var scenario =
        new KeepAlivePoolScenario(
            1, 1, listOf(new Caller(0, 10), new Caller(30, 10)), listOf(new Drop(20, true)), 100);

    assertThat(run(scenario)).about("caller 1").fulfilsWith("socket 2");
  }

  @Test
  void anAbortedWaiterLeavesTheQueue() {
    var scenario =
        new KeepAlivePoolScenario(
            1,
            1,
            listOf(
                new Caller(0, 10),
                new Caller(1, 10, Then.RELEASES, abortedAt(5)),
                new Caller(2, 10)));

    assertThat(run(scenario))
        .about("caller 1")
        .rejectsBecauseOf("signal 1's reason")
        .seesAt("caller 2 fulfils", 10);
  }

  @Test
  void closingSettlesEveryWaiter() {
    var scenario =
        new KeepAlivePoolScenario(1, 1, listOf(new Caller(0, 10), new Caller(1, 10)), listOf(), 5);

    assertThat(run(scenario))
        .seesAtOnce("pool is closed", "caller 1 rejects")
        .seesAt("socket 1 closes", 10)
        .leavesNothingBehind();
  }
}
