package sixphase.hidden.withtimeout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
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
import sixphase.kit.Job;
import sixphase.kit.RunAssert;
import sixphase.kit.Stage;
import sixphase.scenarios.withtimeout.WithTimeoutScenario;

class WithTimeoutProperties extends HiddenProperties<WithTimeoutScenario> {
  private static final String REJECTS = "withTimeout rejects";
  private static final String TOLD = "work is told to stop";

  /** What can end the call. Those that come in the same millisecond tie. */
  private enum Ending {
    WORK,
    DEADLINE,
    ABORT
  }

  @Property
  @Rule(value = "value", points = 2)
  void fulfilsWithTheValue(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    RunAssert check = assertThat(play).seesAtMost("work starts", 1);
    if (endsOnlyBy(play, Ending.WORK) && play.scenario().work().succeeds()) {
      check.passesOn("work succeeds").neverSees(TOLD);
    }
  }

  @Property
  @Rule(value = "no-delay", points = 1, needs = "value")
  void addsNoDelayAtEitherEnd(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    assertThat(play)
        .givenFirst("withTimeout starts", Stage.ABORT)
        .seesAtOnce("withTimeout starts", "work starts");
    if (endsOnlyBy(play, Ending.WORK)) {
      assertThat(play).given("work succeeds").seesAtOnce("work succeeds", "withTimeout ends");
    }
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "value")
  void rejectsWithTheErrorOfTheWork(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    if (endsOnlyBy(play, Ending.WORK) && play.scenario().work().fails()) {
      assertThat(play).endsAtOnceLike("work fails");
    }
  }

  @Property
  @Rule(value = "timeout", points = 3, needs = "value", headline = true)
  void rejectsAtTheDeadline(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    Set<Ending> endings = endings(play);
    long deadline = timeOf(play, Ending.DEADLINE);
    if (endsOnlyBy(play, Ending.DEADLINE)) {
      assertThat(play).seesAt(REJECTS, deadline).rejectsBecauseOf("TimeoutError");
    } else if (endings.contains(Ending.DEADLINE)) {
      assertEndsInATie(play, endings);
    }
  }

  @Property
  @Rule(value = "tell", points = 3, needs = "value", headline = true)
  void tellsTheWorkAtTheDeadline(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    if (endings(play).contains(Ending.DEADLINE) && !endings(play).contains(Ending.WORK)) {
      assertThat(play).seesAt(TOLD, timeOf(play, Ending.DEADLINE));
    }
  }

  @Property
  @Rule(value = "cancel", points = 3, needs = "value", headline = true)
  void passesOnTheAbort(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    Set<Ending> endings = endings(play);
    if (endsOnlyBy(play, Ending.ABORT)) {
      assertThat(play).tellsToStopAtOnce(Stage.ABORT, "work").seesAtOnce(Stage.ABORT, REJECTS);
    } else if (endings.equals(Set.of(Ending.ABORT, Ending.WORK))) {
      assertEndsInATie(play, endings);
    }
  }

  @Property
  @Rule(value = "reason", points = 2, needs = "value")
  void tellsACancelFromATimeout(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    if (endsOnlyBy(play, Ending.ABORT)) {
      assertKeepsTheReason(play);
    }
  }

  @Property
  @Rule(value = "already-aborted", points = 1, needs = "value")
  void startsNothingIfAlreadyAborted(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    if (isAbortedAlready(play)) {
      assertThat(play).neverSees("work starts").seesAtOnce("withTimeout starts", REJECTS);
      assertKeepsTheReason(play);
    }
  }

  @Property
  @Rule(value = "clean", points = 2, needs = "value")
  void leavesNothingBehind(@ForAll(PLAYS) Play<WithTimeoutScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<WithTimeoutScenario> ordinary() {
    return List.of(
        within(5, succeedsAfter(2), neverAborted()),
        within(5, failsAfter(2), neverAborted()),
        within(5, throwsAtOnce(), neverAborted()),
        within(3, succeedsAfter(9), neverAborted()),
        within(3, failsAfter(9).ignoringAbort(), neverAborted()),
        within(5, succeedsAfter(9), abortedAt(2)),
        within(5, succeedsAfter(4).ignoringAbort(), abortedAt(2)),
        within(5, succeedsAfter(2), alreadyAborted()));
  }

  /** The work, the deadline and the abort in every order, ties included. */
  @Override
  protected Stream<WithTimeoutScenario> small() {
    List<Job> jobs = new ArrayList<>(List.of(neverEnds(), throwsAtOnce()));
    List<Abort> aborts = new ArrayList<>(List.of(neverAborted(), alreadyAborted()));
    IntStream.of(Job.AT_ONCE, 1, 2, 3)
        .forEach(ms -> jobs.addAll(List.of(succeedsAfter(ms), failsAfter(ms))));
    IntStream.of(0, 1, 2, 3)
        .forEach(ms -> aborts.addAll(List.of(abortedAt(ms), abortedLastAt(ms))));
    return Stream.concat(
        jobs.stream()
            .flatMap(job -> Stream.of(job, job.ignoringAbort()))
            .flatMap(job -> aborts.stream().map(abort -> within(2, job, abort))),
        Stream.of(
            within(1, succeedsAtOnce(), neverAborted()),
            within(1, neverEnds(), neverAborted()),
            within(1_001, neverEnds(), neverAborted()),
            within(Integer.MAX_VALUE, neverEnds(), neverAborted()),
            within(5_000, succeedsAfter(4_999), neverAborted()),
            within(90_000_000, neverEnds().ignoringAbort(), abortedAt(89_999_999)),
            within(5_003, neverEnds(), neverAborted()),
            within(90_000_007, neverEnds(), neverAborted()),
            within(Integer.MAX_VALUE, succeedsAfter(4), neverAborted()),
            new WithTimeoutScenario(succeedsAfter(4), Integer.MAX_VALUE, neverAborted(), 3),
            new WithTimeoutScenario(neverEnds(), 5, neverAborted(), 3)));
  }

  @Override
  protected Arbitrary<WithTimeoutScenario> random() {
    return Combinators.combine(anyJobs(20), between(1, 20), aborts(20))
        .as(WithTimeoutScenario::new);
  }

  private void assertKeepsTheReason(Play<WithTimeoutScenario> play) {
    assertThat(play)
        .rejectsBecauseOf(Stage.ABORT_REASON)
        .hasNoFault(WithTimeoutScenario.LOOKS_LIKE_TIMEOUT);
  }

  private void assertEndsInATie(Play<WithTimeoutScenario> play, Set<Ending> endings) {
    List<String> errors = new ArrayList<>();
    for (Ending ending : endings) {
      errors.add(
          switch (ending) {
            case WORK -> play.errorOf("work");
            case DEADLINE -> "TimeoutError";
            case ABORT -> Stage.ABORT_REASON;
          });
    }
    assertThat(play).seesAt("withTimeout ends", timeOf(play, endings.iterator().next()));
    assertThat(play).given("withTimeout fulfils").passesOn("work succeeds");
    assertThat(play).unless("withTimeout fulfils").rejectsBecauseOf(errors.toArray(String[]::new));
  }

  private boolean endsOnlyBy(Play<WithTimeoutScenario> play, Ending ending) {
    return endings(play).equals(Set.of(ending));
  }

  private Set<Ending> endings(Play<WithTimeoutScenario> play) {
    Set<Ending> first = EnumSet.noneOf(Ending.class);
    long time = Long.MAX_VALUE;
    for (Ending ending : isAbortedAlready(play) ? List.<Ending>of() : List.of(Ending.values())) {
      long own = timeOf(play, ending);
      if (own < time) {
        first.clear();
        time = own;
      }
      if (own == time) {
        first.add(ending);
      }
    }
    return first;
  }

  private long timeOf(Play<WithTimeoutScenario> play, Ending ending) {
    WithTimeoutScenario call = play.scenario();
    return switch (ending) {
      case WORK ->
          call.work().ending() == Job.Ending.NEVER
              ? Long.MAX_VALUE
              : (long) call.calledAt() + call.work().duration();
      case DEADLINE -> (long) call.calledAt() + call.ms();
      case ABORT -> Math.min(call.abort().time(), run(play).timeOf(Stage.ABORT));
    };
  }

  private boolean isAbortedAlready(Play<WithTimeoutScenario> play) {
    return run(play).isBefore(Stage.ABORT, "withTimeout starts");
  }

  private static WithTimeoutScenario within(int ms, Job work, Abort abort) {
    return new WithTimeoutScenario(work, ms, abort);
  }
}
