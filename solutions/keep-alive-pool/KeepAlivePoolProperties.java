package sixphase.hidden.keepalivepool;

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
import sixphase.kit.Moment;
import sixphase.kit.Run;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Caller;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Drop;
import sixphase.scenarios.keepalivepool.KeepAlivePoolScenario.Then;

class KeepAlivePoolProperties extends HiddenProperties<KeepAlivePoolScenario> {
  private static final int LATE = 500;
  private static final String CLOSED = "pool is closed";

  @Property
  @Rule(value = "lend", points = 1)
  void lendsEachCallerASocketOfItsOwn(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).neverSees("pool throws");
    if (isCalm(play)
        && Math.max(callers(play).size(), play.scenario().callers().size())
            <= play.scenario().maxSockets()) {
      assertThat(play)
          .seesTimes(
              "caller * starts", Math.max(callers(play).size(), play.scenario().callers().size()));
      for (String caller : callers(play)) {
        assertThat(play)
            .givenFirst(caller + " starts", CLOSED)
            .about(caller)
            .fulfils()
            .seesAtOnce(caller + " starts", caller + " fulfils");
      }
      assertThat(play).hasNoFault("shared");
    }
  }

  @Property
  @Rule(value = "reuse", points = 3, needs = "lend", headline = true)
  void reusesSockets(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasNoFault("not reused");
  }

  @Property
  @Rule(value = "max-sockets", points = 3, needs = "lend", headline = true)
  void staysWithinMaxSockets(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasAtMostInFlight("socket", play.scenario().maxSockets());
  }

  @Property
  @Rule(
      value = "max-free",
      points = 2,
      needs = {"lend", "reuse"})
  void keepsFewIdle(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasNoFault("too many idle");
  }

  @Property
  @Rule(
      value = "waiters",
      points = 3,
      needs = {"lend", "max-sockets"})
  void servesWaitersInOrder(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasNoFault("queue jumped").hasNoFault("shared");
    if (!losesASocket(play) && !hasAnAbort(play)) {
      assertServesAll(play);
    }
  }

  @Property
  @Rule(
      value = "replace",
      points = 3,
      needs = {"lend", "max-sockets"})
  void fillsThePlaceOfAClosedSocket(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    if (losesASocket(play) && !hasAReset(play)) {
      assertServesAll(play);
    }
  }

  @Property
  @Rule(
      value = "no-dead",
      points = 3,
      needs = {"lend", "reuse"})
  void neverLendsADestroyedSocket(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasNoFault("dead socket");
  }

  @Property
  @Rule(
      value = "idle-error",
      points = 1,
      needs = {"lend", "reuse", "max-sockets"})
  void survivesAnErrorOnAnIdleSocket(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    if (hasAReset(play)) {
      assertServesAll(play);
      assertThat(play).about("pool").fulfils();
    }
  }

  @Property
  @Rule(
      value = "abort",
      points = 3,
      needs = {"lend", "max-sockets", "waiters"})
  void letsAWaiterGiveUp(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    if (!hasAnAbort(play)) {
      return;
    }
    assertServesAll(play);
    for (String caller : callers(play)) {
      String abort = abortOf(play, caller);
      if (assertRejectsAt(play, abort, caller) && !run(play).isBefore(CLOSED, caller + " ends")) {
        assertThat(play)
            .given(caller + " rejects")
            .about(caller)
            .rejectsBecauseOf(KeepAlivePoolScenario.reason(signalOf(play, caller)));
      }
    }
  }

  @Property
  @Rule(
      value = "close",
      points = 2,
      needs = {"lend", "max-sockets", "waiters"})
  void closingSettlesEveryWaiter(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    callers(play).forEach(caller -> assertRejectsAt(play, CLOSED, caller));
    assertThat(play).seesNothingInTurnsAfter(CLOSED, "socket * starts").hasNoFault("still open");
  }

  @Property
  @Rule(
      value = "clean",
      points = 1,
      needs = {"lend", "max-sockets", "close"})
  void leavesNothingBehind(@ForAll(PLAYS) Play<KeepAlivePoolScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  /** Sockets are no opaque values, but callers may share signals. */
  @Override
  protected boolean excludes(KeepAlivePoolScenario scenario, Twist twist) {
    return (twist instanceof Values && twist != Values.SAME)
        || (twist instanceof Inputs && twist != Inputs.BY_TURNS);
  }

  @Override
  protected List<KeepAlivePoolScenario> ordinary() {
    return List.of(
        pool(3, 2, new Caller(0, 2), new Caller(0, 2), new Caller(0, 2)),
        pool(3, 1, new Caller(0, 1), new Caller(3, 2), new Caller(4, 1)),
        pool(1, 1, new Caller(0, 4), new Caller(1, 2), new Caller(2, 2), new Caller(3, 2)),
        pool(1, 1, failing(Then.FAILS), new Caller(1, 1)),
        pool(1, 1, failing(Then.DESTROYS_AND_RELEASES), new Caller(1, 1)),
        dropped(5, true),
        pool(1, 1, new Caller(0, 4), new Caller(1, 4), giveUp(2, abortedAt(6)), new Caller(3, 1)),
        changed(pool(1, 1, new Caller(0, 5), new Caller(1, 1), new Caller(9, 1)), List.of(), 3),
        changed(pool(2, 2, new Caller(0, 2), new Caller(0, 2)), listOf(new Drop(5, true, 1)), LATE),
        pool(1, 0, new Caller(0, 2)));
  }

  @Override
  protected List<KeepAlivePoolScenario> secondCalls() {
    return List.of(ordinary().get(2), ordinary().get(7));
  }

  /** Two callers of six kinds and a late third, in three pools; and each with a drop or a close. */
  @Override
  protected Stream<KeepAlivePoolScenario> small() {
    List<Caller> kinds =
        new ArrayList<>(List.of(giveUp(0, abortedAt(2)), giveUp(0, alreadyAborted())));
    Stream.of(Then.values()).forEach(then -> kinds.add(failing(then)));
    List<KeepAlivePoolScenario> all = new ArrayList<>();
    for (List<Caller> two : allLists(2, 2, kinds).toList()) {
      List<Caller> callers = append(two, new Caller(2, 1));
      all.add(new KeepAlivePoolScenario(1, 0, callers));
      all.add(new KeepAlivePoolScenario(2, 1, callers));
      all.add(new KeepAlivePoolScenario(1, 1, callers, List.of(), 2));
    }
    for (boolean withError : new boolean[] {false, true}) {
      IntStream.of(2, 5, 9).forEach(ms -> all.add(dropped(ms, withError)));
      List<Drop> drop = List.of(new Drop(5, withError));
      for (int sockets = 1; sockets <= 2; sockets++) {
        List<Caller> callers =
            append(append(repeat(3, new Caller(0, 2)), new Caller(9, 1)), new Caller(9, 1));
        all.add(
            new KeepAlivePoolScenario(
                3, 3, callers, List.of(new Drop(5, withError, sockets)), LATE));
      }
      all.add(
          changed(pool(2, 1, new Caller(0, 2), new Caller(0, 5), new Caller(9, 1)), drop, LATE));
      all.add(
          changed(
              pool(2, 2, new Caller(0, 2), new Caller(0, 2), new Caller(5, 1), new Caller(5, 1)),
              drop,
              LATE));
      all.add(changed(pool(2, 2, new Caller(0, 2), new Caller(0, 9)), drop, 5));
    }
    all.addAll(hardCases());
    return all.stream();
  }

  @Override
  protected Arbitrary<KeepAlivePoolScenario> random() {
    Arbitrary<Then> endings =
        Arbitraries.oneOf(Arbitraries.just(Then.RELEASES), Arbitraries.of(Then.class));
    Arbitrary<Caller> callers =
        Combinators.combine(between(0, 12), between(1, 6), endings, aborts(30)).as(Caller::new);
    Arbitrary<Drop> drops =
        Combinators.combine(between(1, 16), Arbitraries.of(false, true), between(1, 3))
            .as(Drop::new);
    return Combinators.combine(
            between(1, 3),
            between(0, 2),
            callers.list().ofMaxSize(8),
            drops.list().ofMaxSize(2),
            Arbitraries.of(LATE, LATE, 6, 12))
        .as(KeepAlivePoolScenario::new);
  }

  @Override
  protected List<Large<KeepAlivePoolScenario>> large() {
    return List.of(
        new Large<>(
            1_030, "callers", n -> new KeepAlivePoolScenario(4, 1, repeat(n, new Caller(0, 1)))),
        new Large<>(150, "callers", KeepAlivePoolProperties::aBusyDay),
        new Large<>(
            70,
            "sockets",
            n -> new KeepAlivePoolScenario(n, n - 1, repeat(n + 1, new Caller(0, 1)))));
  }

  /** Callers come in waves, so that many sockets lie idle in between, and some of those die. */
  private static KeepAlivePoolScenario aBusyDay(int size) {
    List<Caller> callers =
        untidy(size, (i, dice) -> new Caller(i / 6 * 12 + dice.nextInt(4), 1 + dice.nextInt(9)));
    List<Drop> drops = untidy(size / 2, (i, dice) -> new Drop(4 * i + dice.nextInt(4), false, 1));
    return new KeepAlivePoolScenario(5, 4, callers, drops, LATE);
  }

  private static List<KeepAlivePoolScenario> hardCases() {
    return List.of(
        pool(1, 0, new Caller(0, 5), new Caller(1, 1), new Caller(20, 1)),
        pool(1, 1, new Caller(0, 2), new Caller(0, 9), giveUp(4, abortedAt(6))),
        pool(3, 1, new Caller(0, 2), new Caller(0, 3), new Caller(0, 4), new Caller(9, 1)),
        pool(3, 2, new Caller(0, 2), new Caller(0, 3), new Caller(9, 1), new Caller(9, 1)),
        pool(
            Integer.MAX_VALUE,
            Integer.MAX_VALUE,
            new Caller(0, 2),
            new Caller(0, 2),
            new Caller(9, 1)),
        pool(
            1,
            1,
            failing(Then.FAILS_AND_RELEASES),
            new Caller(1, 5),
            new Caller(2, 1),
            new Caller(7, 1)),
        pool(1, 1, new Caller(0, 9), new Caller(1, 1), giveUp(2, abortedAt(4)), new Caller(3, 1)),
        pool(
            1,
            1,
            new Caller(0, 9),
            giveUp(1, abortedAt(4)),
            giveUp(2, abortedAt(4)),
            new Caller(3, 1)),
        pool(1, 1, new Caller(0, 1), giveUp(5, alreadyAborted()), new Caller(6, 1)),
        pool(1, 1, new Caller(0, 2), giveUp(1, abortedAt(4)), new Caller(3, 1)),
        changed(
            pool(1, 1, new Caller(0, 90_000), new Caller(1, 1), new Caller(900_000, 1)),
            List.of(),
            1_000_000),
        changed(
            pool(3, 3, new Caller(0, 1), new Caller(0, 1), new Caller(0, 9), new Caller(6, 1)),
            List.of(),
            4),
        changed(
            pool(1, 1, new Caller(0, 9), new Caller(1, 1), new Caller(1, 1), new Caller(1, 1)),
            List.of(),
            4));
  }

  /** Returns whether the event came before the caller had its answer. */
  private boolean assertRejectsAt(Play<KeepAlivePoolScenario> play, String event, String caller) {
    Run run = run(play);
    if (!run.isBefore(event, caller + " ends")) {
      return false;
    }
    if (run.isBefore(event, caller + " starts")) {
      assertThat(play).seesAtOnce(caller + " starts", caller + " rejects");
    } else {
      // After anything else in its macrotask, a socket may already be on its way to the caller.
      Moment moment = run.first(event).orElseThrow();
      boolean isFirst = run.moments().get(moment.index() - 1).turn() < moment.turn();
      assertThat(play).seesAtOnce(event, caller + (isFirst ? " rejects" : " ends"));
    }
    return true;
  }

  private void assertServesAll(Play<KeepAlivePoolScenario> play) {
    assertThat(play).hasNoFault("kept waiting");
    for (String caller : callers(play)) {
      String end = caller + " ends";
      if (!run(play).isBefore(CLOSED, end) && !run(play).isBefore(abortOf(play, caller), end)) {
        assertThat(play).about(caller).fulfils();
      }
    }
  }

  private boolean isCalm(Play<KeepAlivePoolScenario> play) {
    return !hasAnAbort(play) && !losesASocket(play) && run(play).timeOf(CLOSED) >= LATE;
  }

  private boolean hasAnAbort(Play<KeepAlivePoolScenario> play) {
    return run(play).saw("signal * is aborted");
  }

  private boolean losesASocket(Play<KeepAlivePoolScenario> play) {
    return run(play).saw("socket * emits ERROR")
        || run(play).all("socket * is destroyed").stream()
            .anyMatch(loss -> loss.detail().isEmpty());
  }

  private static boolean hasAReset(Play<KeepAlivePoolScenario> play) {
    return play.scenario().drops().stream().anyMatch(Drop::withError)
        || play.twists().stream()
            .anyMatch(twist -> twist instanceof Interruption cut && cut.what().contains("reset"));
  }

  private List<String> callers(Play<KeepAlivePoolScenario> play) {
    List<String> calls = run(play).calls();
    return calls.subList(Math.min(1, calls.size()), calls.size());
  }

  private static String abortOf(Play<KeepAlivePoolScenario> play, String caller) {
    return "signal " + signalOf(play, caller) + " is aborted";
  }

  private static int signalOf(Play<KeepAlivePoolScenario> play, String caller) {
    return play.scenario()
        .signalOf(Integer.parseInt(caller.substring("caller ".length())), play::has);
  }

  /** The idle socket is dropped at {@code ms}, and two callers come at 9 ms. */
  private static KeepAlivePoolScenario dropped(int ms, boolean withError) {
    return changed(
        pool(1, 1, new Caller(0, 2), new Caller(9, 2), new Caller(9, 2)),
        listOf(new Drop(ms, withError)),
        LATE);
  }

  private static Caller failing(Then then) {
    return new Caller(0, 2, then, neverAborted());
  }

  private static Caller giveUp(int at, Abort plan) {
    return new Caller(at, 5, Then.RELEASES, plan);
  }

  private static KeepAlivePoolScenario changed(
      KeepAlivePoolScenario pool, List<Drop> drops, int closeAt) {
    return new KeepAlivePoolScenario(
        pool.maxSockets(), pool.maxFreeSockets(), pool.callers(), drops, closeAt);
  }

  private static KeepAlivePoolScenario pool(int maxSockets, int maxFree, Caller... callers) {
    return new KeepAlivePoolScenario(maxSockets, maxFree, List.of(callers));
  }
}
