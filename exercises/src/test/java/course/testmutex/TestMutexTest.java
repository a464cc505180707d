package course.testmutex;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sixphase.junit.ExerciseTest;
import sixphase.scenarios.shared.BenchScenario;
import sixphase.scenarios.testmutex.TestMutexScenario;
import sixphase.scenarios.testmutex.TestMutexScenario.Known;

class TestMutexTest extends ExerciseTest {
  @Test
  @Tag("right")
  void passesWithAChain() {
    assertThat(run(new TestMutexScenario(Known.WITH_A_CHAIN))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("right")
  void passesWithAGate() {
    assertThat(run(new TestMutexScenario(Known.WITH_A_GATE))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("right")
  void passesWithAQueue() {
    assertThat(run(new TestMutexScenario(Known.WITH_A_QUEUE))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("right")
  void passesWhenSlowToStart() {
    assertThat(run(new TestMutexScenario(Known.SLOW_TO_START))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("right")
  void passesWhenSlowToAnswer() {
    assertThat(run(new TestMutexScenario(Known.SLOW_TO_ANSWER)))
        .hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("right")
  void passesWhenUneven() {
    assertThat(run(new TestMutexScenario(Known.UNEVEN))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("no-lock")
  void catchesNoLock() {
    assertThat(run(new TestMutexScenario(Known.NO_LOCK))).hasNoFault(BenchScenario.MISJUDGED);
  }

  @Test
  @Tag("stuck")
  void catchesStuck() {
    assertThat(run(new TestMutexScenario(Known.STUCK))).hasNoFault(BenchScenario.MISJUDGED);
  }
}
