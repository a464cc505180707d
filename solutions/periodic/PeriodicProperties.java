package sixphase.hidden.periodic;

import static sixphase.scenarios.periodic.PeriodicScenario.Kind.FIXED_GAP;
import static sixphase.scenarios.periodic.PeriodicScenario.Kind.FIXED_RATE;

import java.util.ArrayList;
import java.util.List;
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
import sixphase.kit.Run;
import sixphase.kit.RunAssert;
import sixphase.kit.Stage;
import sixphase.scenarios.periodic.PeriodicScenario;
import sixphase.scenarios.periodic.PeriodicScenario.Blocker;
import sixphase.scenarios.periodic.PeriodicScenario.Kind;
import sixphase.scenarios.periodic.PeriodicScenario.Stall;

class PeriodicProperties extends HiddenProperties<PeriodicScenario> {
  private static final String START = "run * starts";
  private static final String FAILURE = "run * fails";
  private static final String REJECTS = "schedule rejects";
  private static final Job QUICK = succeedsAfter(2);

  @Property
  @Rule(value = "repeats", points = 1)
  void repeats(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    List<Job> runs = play.scenario().runs();
    if (!run(play).saw(Stage.ABORT) && runs.stream().allMatch(Job::succeeds)) {
      assertThat(play).neverSees("schedule ends");
      // Runs that overlap or come late use up the scenario's time, and have rules of their own.
      assertThat(play).sees("run " + Math.min(2, runs.size()) + " starts");
    }
  }

  @Property
  @Rule(value = "first-run", points = 1, needs = "repeats")
  void startsAtOnce(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertThat(play)
        .givenFirst("schedule starts", Stage.ABORT)
        .seesAtOnce("schedule starts", "run 0 starts");
  }

  @Property
  @Rule(value = "no-overlap", points = 3, needs = "repeats", headline = true)
  void neverOverlaps(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertThat(play).hasAtMostInFlight("run", 1);
  }

  @Property
  @Rule(value = "gap", points = 3, needs = "repeats")
  void leavesTheGap(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertStartsOnTime(play, "gap");
  }

  @Property
  @Rule(value = "rate", points = 2, needs = "repeats")
  void takesEverySlot(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertStartsOnTime(play, "rate");
  }

  @Property
  @Rule(
      value = "skip",
      points = 2,
      needs = {"repeats", "rate"})
  void skipsMissedSlots(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertStartsOnTime(play, "skip");
  }

  @Property
  @Rule(
      value = "stall",
      points = 3,
      needs = {"repeats", "rate"})
  void recoversFromAStall(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertStartsOnTime(play, "stall");
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "repeats")
  void stopsAtAFailure(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertThat(play)
        .givenFirst(FAILURE, Stage.ABORT)
        .endsAtOnceLike(FAILURE)
        .seesNothingAfter(FAILURE, START);
  }

  @Property
  @Rule(value = "abort", points = 2, needs = "repeats", headline = true)
  void stopsAtAnAbort(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    Run run = run(play);
    Moment abort = run.first(Stage.ABORT).orElse(null);
    if (abort == null || run.first(FAILURE).filter(end -> end.turn() < abort.turn()).isPresent()) {
      return;
    }
    RunAssert check = assertThat(play).seesNothingAfter(Stage.ABORT, START);
    long started = run.all(START).stream().filter(start -> start.index() < abort.index()).count();
    String end = "run " + (started - 1) + " ends";
    if (run.isBefore(Stage.ABORT, "schedule starts")) {
      check.seesAtOnce("schedule starts", REJECTS);
    } else if (started == 0 || run.isBefore(end, Stage.ABORT)) {
      check.seesAtOnce(Stage.ABORT, REJECTS);
    } else {
      assertThat(play).given(end).seesAtOnce(end, REJECTS);
    }
    assertThat(play)
        .given("schedule ends")
        .rejectsBecauseOf(Stage.ABORT_REASON, play.errorOf("run " + Math.max(0, started - 1)));
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "repeats")
  void leavesNothingBehind(@ForAll(PLAYS) Play<PeriodicScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  /** Another call would block the loop again, at times that the rules do not know of. */
  @Override
  protected boolean excludes(PeriodicScenario scenario, Twist twist) {
    boolean isTiming =
        twist instanceof SameMacrotask
            || (twist instanceof Interruption cut && cut.what().equals(Stage.CALLED_AGAIN));
    return isTiming && !scenario.stalls().isEmpty();
  }

  @Override
  protected List<PeriodicScenario> ordinary() {
    return List.of(
        every(FIXED_GAP, 10, neverAborted(), QUICK, succeedsAfter(14), QUICK),
        every(FIXED_RATE, 10, neverAborted(), QUICK, succeedsAfter(3), QUICK),
        every(FIXED_RATE, 10, neverAborted(), succeedsAfter(24), QUICK),
        stalled(QUICK, new Stall(5, 33)),
        every(FIXED_GAP, 7, neverAborted(), QUICK, failsAfter(2)),
        every(FIXED_RATE, 7, neverAborted(), QUICK, failsAfter(2)),
        every(FIXED_GAP, 10, abortedAt(5), QUICK, QUICK),
        every(FIXED_RATE, 10, abortedAt(11), QUICK, QUICK, QUICK));
  }

  @Override
  protected List<PeriodicScenario> secondCalls() {
    return ordinary().stream().filter(scenario -> scenario.stalls().isEmpty()).toList();
  }

  /** Both kinds, every 3 ms: up to two runs of any kind, or an abort or a stall at each moment. */
  @Override
  protected Stream<PeriodicScenario> small() {
    List<Job> jobs =
        List.of(
            succeedsAtOnce(),
            succeedsAfter(1),
            succeedsAfter(3),
            succeedsAfter(7),
            failsAfter(4),
            failsAtOnce(),
            throwsAtOnce());
    List<Abort> aborts = new ArrayList<>(List.of(alreadyAborted()));
    IntStream.rangeClosed(0, 5)
        .forEach(ms -> aborts.addAll(List.of(abortedAt(ms), abortedLastAt(ms))));
    List<PeriodicScenario> all = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      allLists(1, 2, jobs)
          .filter(runs -> runs.size() == 1 || runs.get(0).succeeds())
          .forEach(
              runs -> all.add(new PeriodicScenario(kind, 3, 0, runs, List.of(), neverAborted())));
      for (Job run : List.of(succeedsAtOnce(), QUICK, failsAfter(2))) {
        aborts.forEach(abort -> all.add(every(kind, 3, abort, run, run, run)));
      }
      all.add(every(kind, 1, neverAborted(), succeedsAtOnce(), succeedsAtOnce(), QUICK));
      all.add(
          every(kind, 10, neverAborted(), succeedsAfter(20), succeedsAtOnce(), succeedsAtOnce()));
      all.add(every(kind, 2, neverAborted(), succeedsAfter(99_999), QUICK));
      all.add(every(kind, 1_000, neverAborted(), succeedsAfter(36_000_001), QUICK));
      all.add(
          new PeriodicScenario(
              kind, 5_000, 0, repeat(2, QUICK), listOf(new Stall(900, 3_400)), neverAborted()));
      all.add(every(kind, Integer.MAX_VALUE, neverAborted(), QUICK, QUICK, QUICK));
      all.add(
          new PeriodicScenario(
              kind,
              60_000,
              7,
              listOf(QUICK, succeedsAfter(59_999), succeedsAfter(6_000_001)),
              List.of(),
              neverAborted()));
      all.add(
          new PeriodicScenario(
              kind, 10, 0, repeat(4, QUICK), listOf(new Stall(5, 17)), neverAborted()));
      all.add(
          new PeriodicScenario(
              kind, 10, 0, repeat(4, QUICK), listOf(new Stall(5, 17)), abortedAt(8)));
    }
    for (Job run : List.of(succeedsAtOnce(), succeedsAfter(4))) {
      for (int from : new int[] {1, 4, 5, 12}) {
        IntStream.of(9, 11, 18, 20, 38)
            .filter(to -> to > from)
            .forEach(to -> all.add(stalled(run, new Stall(from, to))));
      }
    }
    for (int ms : new int[] {3, 14, 25}) {
      all.add(stalled(QUICK, new Stall(0, ms, Blocker.THE_CALLER)));
      all.add(stalled(succeedsAtOnce(), new Stall(10, 10 + ms, Blocker.A_RUN)));
      List<Stall> byTheFirstRun = listOf(new Stall(0, ms, Blocker.A_RUN));
      for (Kind kind : Kind.values()) {
        for (Job run : List.of(succeedsAtOnce(), QUICK, failsAtOnce())) {
          all.add(new PeriodicScenario(kind, 10, 0, repeat(5, run), byTheFirstRun, neverAborted()));
        }
      }
    }
    all.add(stalled(QUICK, new Stall(5, 13), new Stall(25, 57)));
    return all.stream();
  }

  @Override
  protected Arbitrary<PeriodicScenario> random() {
    // I/O of 0 ms would end on the very slot that it began on, which the page leaves open.
    Arbitrary<List<Job>> runs =
        anyJobs(25).filter(job -> job.ms() != 0).list().ofMinSize(1).ofMaxSize(8);
    return Combinators.combine(
            Arbitraries.of(Kind.class), between(1, 10), between(0, 7), runs, aborts(90))
        .as(
            (kind, ms, at, jobs, abort) ->
                new PeriodicScenario(kind, ms, at, jobs, List.of(), abort));
  }

  @Override
  protected List<Large<PeriodicScenario>> large() {
    return Stream.of(Kind.values())
        .map(
            kind ->
                new Large<>(
                    1_100,
                    "runs",
                    n ->
                        new PeriodicScenario(
                            kind, 3, 0, repeat(n, succeedsAtOnce()), List.of(), neverAborted())))
        .toList();
  }

  /** Each start is judged from the run before it, so one late start is not charged many times. */
  private void assertStartsOnTime(Play<PeriodicScenario> play, String rule) {
    Run run = run(play);
    List<Moment> starts = run.all(START);
    List<Moment> ends = run.all("run * succeeds");
    long over =
        Math.min(
            run.timeOf(Stage.ABORT), Math.min(run.timeOf(FAILURE), run.timeOf("schedule ends")));
    for (int i = 0; i < ends.size() && ends.get(i).lane().equals(starts.get(i).lane()); i++) {
      NextRun next = NextRun.after(play.scenario(), starts.get(i).time(), ends.get(i).time());
      long start = i + 1 < starts.size() ? starts.get(i + 1).time() : Long.MAX_VALUE;
      boolean isDue = start < over || next.latest() < Math.min(over, play.scenario().horizon());
      if (isDue && start != next.earliest() && start != next.latest()) {
        if (next.rule().equals(rule)) {
          assertThat(play)
              .seesAtEither("run " + (i + 1) + " starts", next.earliest(), next.latest());
        }
        return;
      }
    }
  }

  private static PeriodicScenario every(Kind kind, int ms, Abort abort, Job... runs) {
    return new PeriodicScenario(kind, ms, 0, List.of(runs), List.of(), abort);
  }

  private static PeriodicScenario stalled(Job run, Stall... stalls) {
    return new PeriodicScenario(FIXED_RATE, 10, 0, repeat(5, run), List.of(stalls), neverAborted());
  }
}
