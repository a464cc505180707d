package sixphase.hidden.polluntil;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.contracts.polluntil.PollUntilContract;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Abort;
import sixphase.kit.Job;
import sixphase.kit.Moment;
import sixphase.kit.RunAssert;
import sixphase.kit.Stage;
import sixphase.scenarios.polluntil.PollUntilScenario;
import sixphase.scenarios.polluntil.PollUntilScenario.Form;

class PollUntilProperties extends HiddenProperties<PollUntilScenario> {
  private static final int DEADLINE = PollUntilContract.DEADLINE_MS;
  private static final String FAILURE = "check * fails";
  private static final String START = "check * starts";
  private static final Job QUICK = succeedsAfter(1);

  @Property
  @Rule(value = "value", points = 2)
  void fulfilsWithTheValue(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertValue);
  }

  @Property
  @Rule(value = "no-delay", points = 2, needs = "value")
  void addsNoDelayAtEitherEnd(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertNoDelay);
  }

  @Property
  @Rule(value = "interval", points = 3, needs = "value")
  void pausesBetweenChecks(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertInterval);
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "value")
  void rejectsWithTheErrorOfACheck(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertFailure);
  }

  @Property
  @Rule(value = "already-aborted", points = 1, needs = "value")
  void makesNoCheckIfAlreadyAborted(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertAlreadyAborted);
  }

  @Property
  @Rule(value = "abort", points = 4, needs = "value", headline = true)
  void rejectsAtTheAbort(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertAbort);
  }

  @Property
  @Rule(value = "reason", points = 1, needs = "value")
  void keepsTheReason(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertReason);
  }

  @Property
  @Rule(value = "tell", points = 1, needs = "value")
  void tellsTheCheckToStop(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertTell);
  }

  @Property
  @Rule(value = "stop", points = 2, needs = "value")
  void startsNothingAfterTheEnd(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, this::assertStop);
  }

  @Property
  @Rule(value = "clean", points = 2, needs = "value")
  void leavesNothingBehind(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    plainForm(play, same -> assertThat(play).leavesNothingBehind());
  }

  @Property
  @Rule(value = "deadline", points = 3, needs = "value")
  void givesUpAtTheDeadline(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    long due = deadline(play);
    long rival = Math.min(abortAt(play), ownEnd(play));
    if (due < rival) {
      assertThat(play).seesAt("poll ends", due).rejectsBecauseOf("TimeoutError");
      // A check that ends in that very millisecond need not be told.
      if (run(play).all("check * ends").stream()
          .noneMatch(end -> end.time() == due && !end.verb().equals("stops"))) {
        assertThat(play).tellsToStopAtOnce("poll ends", "check *");
      }
    } else if (due == rival && due != Long.MAX_VALUE) {
      assertEndsInATie(play, due);
    }
  }

  @Property
  @Rule(value = "both-forms", points = 2, restates = true, needs = "value")
  void keepsTheRulesUnderADeadline(@ForAll(PLAYS) Play<PollUntilScenario> play) {
    if (play.scenario().form() == Form.WITH_DEADLINE) {
      assertAlreadyAborted(play);
      assertNoDelay(play);
      assertInterval(play);
      assertValue(play);
      assertFailure(play);
      assertAbort(play);
      assertReason(play);
      assertTell(play);
      assertStop(play);
      assertThat(play).leavesNothingBehind();
    }
  }

  @Override
  protected List<PollUntilScenario> ordinary() {
    return List.of(
        plain(5, neverAborted(), succeedsAfter(2), succeedsAfter(7).ignoringAbort(), QUICK),
        plain(5, neverAborted(), QUICK, failsAfter(2)),
        plain(5, neverAborted(), throwsAtOnce()),
        plain(5, alreadyAborted(), QUICK),
        plain(5, abortedAt(3), QUICK, QUICK),
        plain(5, abortedAt(8), QUICK, succeedsAfter(4), QUICK),
        plain(5, abortedAt(1), succeedsAfter(3).ignoringAbort(), QUICK),
        timed(7_000, neverAborted(), succeedsAfter(10), succeedsAfter(10)),
        timed(7_000, neverAborted(), succeedsAfter(10), neverEnds().ignoringAbort()),
        timed(7_000, abortedAt(500), succeedsAfter(10), succeedsAfter(10)));
  }

  /** Both forms with up to two checks, 2 ms apart, and an abort at every kind of moment. */
  @Override
  protected Stream<PollUntilScenario> small() {
    Job deaf = succeedsAfter(2).ignoringAbort();
    List<Job> last =
        List.of(deaf, succeedsAtOnce(), failsAfter(2).ignoringAbort(), throwsAtOnce(), neverEnds());
    List<Abort> aborts =
        List.of(
            neverAborted(),
            abortedAt(1),
            abortedAt(2),
            abortedLastAt(2),
            abortedAt(4),
            abortedLastAt(4),
            abortedAt(5));
    List<PollUntilScenario> all = new ArrayList<>(aroundTheDeadline());
    for (List<Job> first : allLists(0, 1, List.of(deaf, succeedsAtOnce())).toList()) {
      for (Job job : last) {
        for (Abort abort : aborts) {
          Stream.of(Form.values())
              .forEach(form -> all.add(new PollUntilScenario(form, 2, append(first, job), abort)));
        }
      }
    }
    all.add(plain(1, neverAborted(), succeedsAtOnce(), succeedsAfter(0), succeedsAtOnce()));
    all.add(plain(5, neverAborted(), succeedsAtOnce(), QUICK, failsAtOnce()));
    all.add(plain(40_000, neverAborted(), QUICK, succeedsAfter(90_000), QUICK));
    all.add(plain(Integer.MAX_VALUE, neverAborted(), QUICK, QUICK, QUICK));

    all.add(plain(5, alreadyAborted(), succeedsAtOnce().ignoringAbort()));
    return all.stream();
  }

  @Override
  protected Arbitrary<PollUntilScenario> random() {
    Arbitrary<List<Job>> checks = anyJobs(5).list().ofMinSize(1).ofMaxSize(6);
    return Combinators.combine(Arbitraries.of(Form.class), between(1, 5), checks, aborts(40))
        .as(PollUntilScenario::new);
  }

  @Override
  protected List<Large<PollUntilScenario>> large() {
    return List.of(
        new Large<>(
            1_100,
            "checks",
            n -> new PollUntilScenario(Form.PLAIN, 1, repeat(n, succeedsAtOnce()), neverAborted())),
        new Large<>(
            140,
            "checks",
            n -> new PollUntilScenario(Form.WITH_DEADLINE, 3, repeat(n, QUICK), neverAborted())));
  }

  private static List<PollUntilScenario> aroundTheDeadline() {
    Job slow = succeedsAfter(4_000);
    Job late = succeedsAfter(DEADLINE + 1).ignoringAbort();
    return List.of(
        timed(5, alreadyAborted(), QUICK),
        timed(40_000, neverAborted(), QUICK, QUICK),
        timed(Integer.MAX_VALUE, neverAborted(), QUICK, QUICK),
        timed(7_000, neverAborted(), slow, slow, slow, slow, slow, slow),
        timed(11_000, neverAborted(), slow, slow, slow, slow),
        timed(100, neverAborted(), succeedsAfter(DEADLINE - 200), QUICK),
        timed(7_000, neverAborted(), late),
        timed(7_000, neverAborted(), late, slow),
        timed(7_000, neverAborted(), failsAfter(DEADLINE + 1).ignoringAbort()),
        timed(7_000, neverAborted(), succeedsAfter(DEADLINE)),
        timed(7_000, neverAborted(), succeedsAfter(DEADLINE - 1)),
        timed(DEADLINE - 3, neverAborted(), QUICK, QUICK),
        timed(7_000, abortedAt(DEADLINE + 1), neverEnds().ignoringAbort()),
        timed(7_000, abortedAt(DEADLINE), neverEnds()),
        timed(DEADLINE - 9, abortedAt(DEADLINE - 1), QUICK, QUICK, QUICK),
        timed(7_000, abortedAt(DEADLINE - 1), neverEnds().ignoringAbort()),
        new PollUntilScenario(Form.WITH_DEADLINE, 7_000, listOf(neverEnds()), neverAborted(), 500));
  }

  private void assertValue(Play<PollUntilScenario> play) {
    PollUntilScenario poll = play.scenario();
    if (poll.checks().stream().allMatch(Job::succeeds) && !isStopped(play)) {
      assertThat(play)
          .seesOnlyAfter(found(play), "poll ends")
          .fulfilsWith(play.has(Values.NULL) ? poll.value() : play.textOf(poll.value(), 0));
    } else if (!isStopped(play)) {
      assertThat(play).seesOnlyAfter(FAILURE, "poll ends");
    }
  }

  private void assertNoDelay(Play<PollUntilScenario> play) {
    if (abortAt(play) > play.scenario().calledAt()) {
      assertThat(play).seesAtOnce("poll starts", "check 0 starts");
    }
    if (!isStopped(play)) {
      assertThat(play).given(found(play)).seesAtOnce(found(play), "poll ends");
    }
  }

  private void assertInterval(Play<PollUntilScenario> play) {
    int ms = play.scenario().intervalMs();
    RunAssert check = assertThat(play).hasAtMostInFlight("check", 1);
    long over = Math.min(Math.min(abortAt(play), deadline(play)), run(play).timeOf("poll ends"));
    List<Moment> starts = run(play).all(START);
    List<Moment> answers = run(play).all("check * succeeds");
    for (int i = 0; i < Math.min(answers.size(), play.scenario().checks().size() - 1); i++) {
      long due = answers.get(i).time() + ms;
      if (i + 1 < starts.size() ? starts.get(i + 1).time() != due : due < over) {
        check.seesLater(answers.get(i).event(), ms, "check " + (i + 1) + " starts");
      }
    }
  }

  private void assertFailure(Play<PollUntilScenario> play) {
    if (!isStopped(play)) {
      assertThat(play).given(FAILURE).endsAtOnceLike(FAILURE);
    }
  }

  private void assertAlreadyAborted(Play<PollUntilScenario> play) {
    if (run(play).isBefore(Stage.ABORT, "poll starts")) {
      assertThat(play)
          .neverSees(START)
          .seesAtOnce("poll starts", "poll rejects")
          .rejectsBecauseOf(Stage.ABORT_REASON);
    }
  }

  private void assertAbort(Play<PollUntilScenario> play) {
    if (isAbortedMidway(play)) {
      assertThat(play).seesAtOnce(Stage.ABORT, "poll rejects");
    } else if (abortAt(play) == ownEnd(play)
        && abortAt(play) < deadline(play)
        && !run(play).isBefore(Stage.ABORT, "poll starts")) {
      assertEndsInATie(play, abortAt(play));
    }
  }

  private void assertReason(Play<PollUntilScenario> play) {
    if (isAbortedMidway(play)) {
      assertThat(play).given("poll rejects").rejectsBecauseOf(Stage.ABORT_REASON);
    }
  }

  private void assertTell(Play<PollUntilScenario> play) {
    if (isAbortedMidway(play)) {
      assertThat(play).tellsToStopAtOnce(Stage.ABORT, "check *");
    }
  }

  private void assertStop(Play<PollUntilScenario> play) {
    if (!run(play).isBefore(Stage.ABORT, "poll starts")) {
      assertThat(play).seesNothingAfter("poll ends", START);
    }
  }

  private void assertEndsInATie(Play<PollUntilScenario> play, long ms) {
    List<String> errors = new ArrayList<>();
    run(play).all(FAILURE).forEach(failure -> errors.add(failure.errors().get(0)));
    errors.add(deadline(play) == ms ? "TimeoutError" : Stage.ABORT_REASON);
    errors.add(abortAt(play) == ms ? Stage.ABORT_REASON : "TimeoutError");
    assertThat(play).seesAt("poll ends", ms).seesOnlyAfter(found(play), "poll fulfils");
    assertThat(play)
        .unless("poll fulfils")
        .rejectsBecauseOf(errors.stream().distinct().toArray(String[]::new));
  }

  private boolean isAbortedMidway(Play<PollUntilScenario> play) {
    return abortAt(play) < Math.min(ownEnd(play), deadline(play))
        && run(play).isBefore("poll starts", Stage.ABORT);
  }

  /** Whether an abort or the deadline comes before the checks end the poll, or ties with that. */
  private boolean isStopped(Play<PollUntilScenario> play) {
    long stop = Math.min(abortAt(play), deadline(play));
    return stop != Long.MAX_VALUE && stop <= ownEnd(play);
  }

  /** When a check gives the value or fails, if the poll is left alone. */
  private static long ownEnd(Play<PollUntilScenario> play) {
    long time = play.scenario().calledAt() - (long) play.scenario().intervalMs();
    for (Job check : play.scenario().checks()) {
      time += (long) play.scenario().intervalMs() + check.duration();
      if (!check.succeeds()) {
        return check.fails() ? time : Long.MAX_VALUE;
      }
    }
    return time;
  }

  private long abortAt(Play<PollUntilScenario> play) {
    return Math.min(play.scenario().abort().time(), run(play).timeOf(Stage.ABORT));
  }

  private static long deadline(Play<PollUntilScenario> play) {
    return play.scenario().form() == Form.PLAIN
        ? Long.MAX_VALUE
        : play.scenario().calledAt() + DEADLINE;
  }

  private static String found(Play<PollUntilScenario> play) {
    return "check " + (play.scenario().checks().size() - 1) + " succeeds";
  }

  /** What goes wrong only under a deadline is charged to "both-forms". */
  private static void plainForm(
      Play<PollUntilScenario> play, Consumer<Play<PollUntilScenario>> rule) {
    if (play.scenario().form() == Form.PLAIN) {
      rule.accept(play);
    }
  }

  private static PollUntilScenario plain(int intervalMs, Abort abort, Job... checks) {
    return new PollUntilScenario(Form.PLAIN, intervalMs, List.of(checks), abort);
  }

  private static PollUntilScenario timed(int intervalMs, Abort abort, Job... checks) {
    return new PollUntilScenario(Form.WITH_DEADLINE, intervalMs, List.of(checks), abort);
  }
}
