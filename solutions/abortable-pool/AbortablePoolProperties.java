package sixphase.hidden.abortablepool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Moment;
import sixphase.kit.RunAssert;
import sixphase.kit.Stage;
import sixphase.scenarios.abortablepool.AbortablePoolScenario;

class AbortablePoolProperties extends HiddenProperties<AbortablePoolScenario> {
  private static final String FAILURE = "task * fails";
  private static final String START = "task * starts";
  private static final String REJECTS = "mapPool rejects";
  private static final Job QUICK = succeedsAfter(1);
  private static final Job DEAF = succeedsAfter(2).ignoringAbort();

  @Property
  @Rule(value = "each-once", points = 1)
  void mapsEachItemOnce(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && allSucceed(play) && !run(play).saw(Stage.ABORT)) {
      assertThat(play)
          .seesAtMost(START, size(play))
          .seesTimesBefore("mapPool ends", "task * succeeds", size(play))
          .fulfils();
    }
  }

  @Property
  @Rule(value = "results", points = 2, needs = "each-once", headline = true)
  void keepsInputOrder(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && allSucceed(play) && !isAbortedMidway(play)) {
      assertThat(play).given("mapPool fulfils").fulfilsWith(results(play));
    }
  }

  @Property
  @Rule(value = "pool", points = 2, needs = "each-once", headline = true)
  void keepsItsSlotsFull(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    int limit = play.scenario().limit();
    if (isOrdinaryCall(play)) {
      assertThat(play).startsInOrder("task").hasAtMostInFlight("task", limit);
      assertThat(play)
          .until(FAILURE)
          .until(Stage.ABORT)
          .until("mapPool ends")
          .keepsInFlight("task", limit, size(play));
    }
  }

  @Property
  @Rule(value = "edges", points = 1, needs = "each-once")
  void takesAnySizeAndLimit(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (play.scenario().limit() < 1) {
      assertThat(play).neverSees(START).rejects();
    } else if (size(play) == 0 && !run(play).isBefore(Stage.ABORT, "mapPool ends")) {
      assertThat(play).fulfilsWith("[]");
    }
  }

  @Property
  @Rule(value = "first-failure", points = 2, needs = "each-once")
  void rejectsWithTheFirstError(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && !aMapperThrows(play)) {
      assertEndsAtTheFirstFailure(play);
    }
  }

  @Property
  @Rule(value = "siblings", points = 4, needs = "each-once", headline = true)
  void stopsTheOthersAfterAFailure(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (!aMapperThrows(play)) {
      assertStopsTheOthers(play);
    }
  }

  @Property
  @Rule(value = "throw", points = 1, needs = "each-once")
  void takesAThrowAsAFailure(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && aMapperThrows(play)) {
      assertEndsAtTheFirstFailure(play);
      assertStopsTheOthers(play);
    }
  }

  @Property
  @Rule(value = "abort", points = 3, needs = "each-once", headline = true)
  void rejectsAtTheAbort(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isAbortedMidway(play)) {
      assertThat(play).seesAtOnce(Stage.ABORT, REJECTS).rejectsBecauseOf(Stage.ABORT_REASON);
    } else if (isOrdinaryCall(play) && run(play).isBefore(Stage.ABORT, "mapPool ends")) {
      // The abort ties with a failure or with the last result.
      List<String> errors = new ArrayList<>(List.of(Stage.ABORT_REASON));
      run(play).all(FAILURE).forEach(failure -> errors.add(failure.errors().get(0)));
      assertThat(play).seesAtOnce(Stage.ABORT, "mapPool ends");
      assertThat(play).seesTimesBefore("mapPool fulfils", "task * succeeds", size(play));
      assertThat(play).unless("mapPool fulfils").rejectsBecauseOf(errors.toArray(String[]::new));
    }
  }

  @Property
  @Rule(value = "tell", points = 2, needs = "each-once", headline = true)
  void stopsTheTasksAtTheAbort(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && !run(play).isBefore(FAILURE, Stage.ABORT)) {
      assertThat(play).given(Stage.ABORT).tellsToStopAtOnce(Stage.ABORT, "task *");
    }
  }

  @Property
  @Rule(value = "already-aborted", points = 1, needs = "each-once")
  void startsNothingIfAlreadyAborted(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isAbortedAlready(play) && play.scenario().limit() > 0) {
      assertThat(play)
          .neverSees(START)
          .seesAtOnce("mapPool starts", REJECTS)
          .rejectsBecauseOf(Stage.ABORT_REASON);
    }
  }

  @Property
  @Rule(value = "stop", points = 2, needs = "each-once")
  void startsNothingAfterTheEnd(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play)) {
      RunAssert check =
          assertThat(play)
              .seesNothingAfter(Stage.ABORT, START)
              .seesNothingInTurnsAfter(FAILURE, START);
      // A task that fails while others are being started ties with them.
      if (!play.sharesMacrotasks() && jobs(play).noneMatch(job -> job.fails() && job.isInstant())) {
        check.seesNothingAfter(FAILURE, START);
      }
    }
  }

  @Property
  @Rule(value = "clean", points = 2, needs = "each-once")
  void leavesNothingBehind(@ForAll(PLAYS) Play<AbortablePoolScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  /** The page promises distinct items and results, none of them null. */
  @Override
  protected boolean excludes(AbortablePoolScenario scenario, Twist twist) {
    return twist instanceof Values
        && !List.of(Values.UNORDERED, Values.ALIKE, Values.ODD_TEXT, Values.THROWABLE)
            .contains(twist);
  }

  @Override
  protected List<AbortablePoolScenario> ordinary() {
    Job slow = succeedsAfter(5);
    return List.of(
        pool(2, neverAborted(), succeedsAfter(4), QUICK, succeedsAfter(3), QUICK),
        pool(1, neverAborted(), QUICK, QUICK),
        pool(2, neverAborted()),
        pool(0, neverAborted(), QUICK),
        pool(2, neverAborted(), slow, failsAfter(1), QUICK),
        pool(3, neverAborted(), failsAfter(1), DEAF, failsAfter(2).ignoringAbort(), QUICK),
        pool(2, neverAborted(), slow, QUICK, throwsAtOnce()),
        pool(2, abortedAt(2), slow, QUICK, slow, QUICK),
        pool(1, abortedAt(1), DEAF, QUICK),
        pool(2, alreadyAborted(), QUICK));
  }

  /** Up to two items that end in one of six ways, and a third, with an abort at each moment. */
  @Override
  protected Stream<AbortablePoolScenario> small() {
    List<Job> jobs =
        List.of(
            QUICK,
            DEAF,
            succeedsAtOnce(),
            failsAfter(1).ignoringAbort(),
            failsAtOnce(),
            throwsAtOnce());
    List<AbortablePoolScenario> all = new ArrayList<>();
    for (List<Job> list : allLists(1, 2, jobs).toList()) {
      for (Abort abort : List.of(neverAborted(), abortedAt(1), abortedLastAt(1))) {
        all.add(new AbortablePoolScenario(2, list, abort));
        all.add(new AbortablePoolScenario(list.size(), append(list, succeedsAfter(2)), abort));
      }
      List<Job> withAQueue =
          Stream.concat(list.stream(), repeat(4, succeedsAfter(2)).stream()).toList();
      all.add(new AbortablePoolScenario(2, withAQueue, neverAborted()));
    }
    all.addAll(
        List.of(
            pool(-1, neverAborted(), QUICK),
            pool(0, neverAborted()),
            pool(0, alreadyAborted(), QUICK),
            pool(Integer.MAX_VALUE, neverAborted(), QUICK, succeedsAfter(2)),
            pool(
                4,
                neverAborted(),
                failsAfter(1),
                succeedsAfter(9).ignoringAbort(),
                neverEnds(),
                neverEnds()),
            pool(2, alreadyAborted()),
            pool(2, alreadyAborted(), succeedsAtOnce().ignoringAbort()),
            pool(2, neverAborted(), neverEnds().ignoringAbort(), failsAfter(1)),
            pool(2, neverAborted(), succeedsAfter(70_000), succeedsAfter(4_000_000), QUICK),
            pool(2, neverAborted(), DEAF, throwsAtOnce(), DEAF, DEAF),
            pool(2, neverAborted(), failsAfter(3), QUICK, succeedsAfter(5)),
            pool(
                3,
                neverAborted(),
                succeedsAtOnce(),
                QUICK,
                failsAfter(2),
                neverEnds(),
                neverEnds()),
            pool(2, abortedAt(2), neverEnds().ignoringAbort(), failsAfter(1)),
            pool(1, abortedAt(0), neverEnds()),
            pool(1, abortedAt(1), failsAfter(2).ignoringAbort()),
            pool(3, abortedAt(1), neverEnds(), neverEnds().ignoringAbort(), neverEnds()),
            pool(2, abortedAt(5), QUICK, QUICK, neverEnds(), neverEnds())));
    return all.stream();
  }

  @Override
  protected Arbitrary<AbortablePoolScenario> random() {
    Arbitrary<Job> jobs = Arbitraries.oneOf(successes(4), anyJobs(4));
    return Combinators.combine(between(1, 4), jobs.list().ofMaxSize(12), aborts(12))
        .as(AbortablePoolScenario::new);
  }

  @Override
  protected List<Large<AbortablePoolScenario>> large() {
    Job slow = succeedsAfter(5);
    return List.of(
        new Large<>(
            1_000,
            "items",
            n -> new AbortablePoolScenario(3, repeat(n, succeedsAtOnce()), neverAborted())),
        new Large<>(
            1_100, "items", n -> new AbortablePoolScenario(7, repeat(n, QUICK), neverAborted())),
        new Large<>(
            300,
            "items that overtake a slow one",
            n ->
                new AbortablePoolScenario(
                    2, prepend(neverEnds(), repeat(n, QUICK)), abortedAt(n + 2))),
        // A ceiling of the pool's own is no way to cope with a huge limit.
        new Large<>(
            1_030, "slots", n -> new AbortablePoolScenario(n, repeat(n + 2, slow), abortedAt(2))),
        new Large<>(
            140,
            "slots",
            n ->
                new AbortablePoolScenario(
                    n, append(repeat(n - 1, slow), failsAfter(1)), neverAborted())));
  }

  private void assertEndsAtTheFirstFailure(Play<AbortablePoolScenario> play) {
    assertThat(play).givenFirst(FAILURE, Stage.ABORT).endsAtOnceLike(FAILURE);
    if (!allSucceed(play)) {
      assertThat(play).unless(Stage.ABORT).seesOnlyAfter(FAILURE, "mapPool ends");
    }
  }

  private void assertStopsTheOthers(Play<AbortablePoolScenario> play) {
    if (isOrdinaryCall(play) && run(play).isBefore(FAILURE, Stage.ABORT)) {
      assertThat(play).tellsToStopAtOnce(FAILURE, "task *");
    }
  }

  /** Whether nothing but the abort can have decided the outcome by the end of its macrotask. */
  private boolean isAbortedMidway(Play<AbortablePoolScenario> play) {
    Moment abort = run(play).first(Stage.ABORT).orElse(null);
    if (abort == null || !isOrdinaryCall(play)) {
      return false;
    }
    Predicate<Moment> byThen = end -> end.turn() <= abort.turn();
    return run(play).all(FAILURE).stream().noneMatch(byThen)
        && run(play).all("task * succeeds").stream().filter(byThen).count() < size(play);
  }

  private boolean isOrdinaryCall(Play<AbortablePoolScenario> play) {
    return play.scenario().limit() > 0 && size(play) > 0 && !isAbortedAlready(play);
  }

  private static boolean isAbortedAlready(Play<AbortablePoolScenario> play) {
    return play.scenario().abort().equals(alreadyAborted());
  }

  private static boolean allSucceed(Play<AbortablePoolScenario> play) {
    return jobs(play).allMatch(Job::succeeds);
  }

  private static boolean aMapperThrows(Play<AbortablePoolScenario> play) {
    return jobs(play).anyMatch(job -> job.ending() == Job.Ending.THROWS);
  }

  private static Stream<Job> jobs(Play<AbortablePoolScenario> play) {
    return play.scenario().jobs().stream();
  }

  private static int size(Play<AbortablePoolScenario> play) {
    return play.scenario().jobs().size();
  }

  private static String results(Play<AbortablePoolScenario> play) {
    return IntStream.range(0, size(play))
        .mapToObj(i -> play.textOf("" + 10 * i, i))
        .toList()
        .toString();
  }

  private static AbortablePoolScenario pool(int limit, Abort abort, Job... jobs) {
    return new AbortablePoolScenario(limit, List.of(jobs), abort);
  }
}
