package sixphase.hidden.abortablesleep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Abort;
import sixphase.kit.Stage;
import sixphase.scenarios.abortablesleep.AbortableSleepScenario;

class AbortableSleepProperties extends HiddenProperties<AbortableSleepScenario> {
  @Property
  @Rule(value = "on-time", points = 2)
  void fulfilsOnTime(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (isAlone(play) && abortAt(play) > length(play)) {
      assertThat(play).fulfils().seesAt("sleep 0 fulfils", length(play));
    }
  }

  @Property
  @Rule(value = "abort", points = 3, needs = "on-time", headline = true)
  void rejectsAtTheAbort(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (isAlone(play) && isInterrupted(play)) {
      assertEndsInTime(play, 0);
    }
  }

  @Property
  @Rule(value = "reason", points = 1, needs = "on-time")
  void keepsTheReason(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (isInterrupted(play)) {
      run(play).calls().forEach(lane -> assertKeepsTheReason(play, lane));
    }
  }

  @Property
  @Rule(value = "already-aborted", points = 2, needs = "on-time")
  void rejectsIfAlreadyAborted(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (play.scenario().abort().equals(alreadyAborted())) {
      for (String lane : run(play).calls()) {
        assertThat(play).seesAtOnce(lane + " starts", lane + " rejects").leavesNothingBehind();
        assertKeepsTheReason(play, lane);
      }
    }
  }

  @Property
  @Rule(value = "clean-abort", points = 2, needs = "on-time")
  void leavesNoTimer(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (isAlone(play) && isInterrupted(play)) {
      assertThat(play).leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "clean-wake", points = 2, needs = "on-time")
  void leavesNoListener(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (isAlone(play) && abortAt(play) > length(play)) {
      assertThat(play).leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "shared", points = 1, restates = true, needs = "on-time")
  void keepsSleepsApart(@ForAll(PLAYS) Play<AbortableSleepScenario> play) {
    if (!isAlone(play) && !play.scenario().abort().equals(alreadyAborted())) {
      IntStream.range(0, play.scenario().lengths().size()).forEach(i -> assertEndsInTime(play, i));
      assertThat(play).leavesNothingBehind();
    }
  }

  @Override
  protected List<AbortableSleepScenario> ordinary() {
    return List.of(
        sleeps(neverAborted(), 5),
        sleeps(abortedAt(9), 5),
        sleeps(abortedAt(2), 5),
        sleeps(abortedAt(120), 500),
        sleeps(alreadyAborted(), 5),
        sleeps(neverAborted(), 5, 2, 2),
        sleeps(abortedAt(3), 2, 5, 7));
  }

  /** Up to three sleeps of 1 or 2 ms, with an abort on each side of each millisecond. */
  @Override
  protected Stream<AbortableSleepScenario> small() {
    List<Abort> aborts = new ArrayList<>(List.of(neverAborted(), alreadyAborted()));
    IntStream.range(0, 3).forEach(ms -> aborts.addAll(List.of(abortedAt(ms), abortedLastAt(ms))));
    return Stream.concat(
        allLists(1, 3, List.of(1, 2))
            .flatMap(ms -> aborts.stream().map(abort -> new AbortableSleepScenario(ms, abort))),
        Stream.of(
            sleeps(neverAborted(), 2_001),
            sleeps(neverAborted(), 90_000_007),
            sleeps(neverAborted(), Integer.MAX_VALUE),
            sleeps(abortedAt(3), Integer.MAX_VALUE),
            sleeps(abortedAt(70_001), 90_000),
            sleeps(abortedAt(89_999_999), 90_000_000)));
  }

  @Override
  protected Arbitrary<AbortableSleepScenario> random() {
    return Combinators.combine(between(1, 30).list().ofMinSize(1).ofMaxSize(6), aborts(30))
        .as(AbortableSleepScenario::new);
  }

  @Override
  protected List<Large<AbortableSleepScenario>> large() {
    return List.of(
        new Large<>(1_030, "sleeps", n -> new AbortableSleepScenario(repeat(n, 2), neverAborted())),
        new Large<>(1_030, "sleeps", n -> new AbortableSleepScenario(repeat(n, 2), abortedAt(1))));
  }

  private void assertEndsInTime(Play<AbortableSleepScenario> play, int number) {
    String lane = "sleep " + number;
    int ms = play.scenario().lengths().get(number);
    if (abortAt(play) < ms) {
      assertThat(play).seesAtOnce(Stage.ABORT, lane + " rejects");
    } else {
      assertThat(play).seesAt(lane + (abortAt(play) == ms ? " ends" : " fulfils"), ms);
    }
  }

  private void assertKeepsTheReason(Play<AbortableSleepScenario> play, String lane) {
    assertThat(play).given(lane + " rejects").about(lane).rejectsBecauseOf(Stage.ABORT_REASON);
  }

  private boolean isInterrupted(Play<AbortableSleepScenario> play) {
    return !play.scenario().abort().equals(alreadyAborted())
        && abortAt(play) <= Collections.max(play.scenario().lengths());
  }

  private long abortAt(Play<AbortableSleepScenario> play) {
    return Math.min(play.scenario().abort().time(), run(play).timeOf(Stage.ABORT));
  }

  private static boolean isAlone(Play<AbortableSleepScenario> play) {
    return play.scenario().lengths().size() == 1;
  }

  private static int length(Play<AbortableSleepScenario> play) {
    return play.scenario().lengths().get(0);
  }

  private static AbortableSleepScenario sleeps(Abort abort, Integer... lengths) {
    return new AbortableSleepScenario(List.of(lengths), abort);
  }
}
