package sixphase.hidden.offload;

import static sixphase.hidden.offload.Visits.HEAVY;
import static sixphase.hidden.offload.Visits.MAX_ROWS;
import static sixphase.hidden.offload.Visits.dying;
import static sixphase.hidden.offload.Visits.hasAFailingPage;
import static sixphase.hidden.offload.Visits.mainLoopWork;
import static sixphase.hidden.offload.Visits.server;
import static sixphase.hidden.offload.Visits.spread;
import static sixphase.hidden.offload.Visits.visits;
import static sixphase.hidden.offload.Visits.waiting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Moment;
import sixphase.kit.Run;
import sixphase.kit.RunAssert;
import sixphase.scenarios.offload.OffloadScenario;
import sixphase.scenarios.offload.OffloadScenario.Fate;
import sixphase.scenarios.offload.OffloadScenario.Visit;

class OffloadProperties extends HiddenProperties<OffloadScenario> {
  private static final String CLOSED = "renderer is closed";

  /** So many milliseconds that whatever began at the start is over. */
  private static final int LATER = 200;

  @Property
  @Rule(value = "small", points = 1)
  void rendersSmallPagesInPlace(@ForAll(PLAYS) Play<OffloadScenario> play) {
    assertThat(play).neverSees("server throws");
    for (Asked page : served(play)) {
      if (page.visit().rows() < play.scenario().maxRows()
          && page.visit().fate() == Fate.RENDERS
          && !hasAFailingPage(play)) {
        assertRenderedInPlace(play, page);
      }
    }
  }

  @Property
  @Rule(value = "compile-once", points = 1, needs = "small")
  void compilesOnce(@ForAll(PLAYS) Play<OffloadScenario> play) {
    assertThat(play).seesAtMost("template is compiled", 1);
  }

  @Property
  @Rule(value = "heavy", points = 3, headline = true)
  void sendsHeavyPagesToTheWorker(@ForAll(PLAYS) Play<OffloadScenario> play) {
    assertThat(play).neverSees("server throws");
    List<Asked> pages = heavy(play);
    for (Asked page : pages) {
      if (page.visit().rows() > play.scenario().maxRows() + 1) {
        assertThat(play).neverSees(page.lane() + " is rendered in place");
        if (pages.size() == 1 && isCalm(play)) {
          assertGetsItsReply(play, page);
        }
      }
    }
  }

  @Property
  @Rule(
      value = "border",
      points = 1,
      needs = {"small", "heavy"})
  void drawsTheLineAtMaxRows(@ForAll(PLAYS) Play<OffloadScenario> play) {
    for (Asked page : served(play)) {
      if (page.visit().rows() == play.scenario().maxRows()) {
        assertRenderedInPlace(play, page);
      } else if (page.visit().rows() == play.scenario().maxRows() + 1L) {
        assertThat(play).neverSees(page.lane() + " is rendered in place");
      }
    }
  }

  @Property
  @Rule(value = "responsive", points = 3, needs = "small", headline = true)
  void keepsSmallPagesFast(@ForAll(PLAYS) Play<OffloadScenario> play) {
    // A page on the border that goes to the worker is for "border" to judge.
    if (!play.overlaps()
        && visits(play).noneMatch(visit -> visit.rows() == play.scenario().maxRows())) {
      assertThat(play).measuresAtMost(OffloadScenario.SMALL_LATENCY, mainLoopWork(play));
    }
  }

  @Property
  @Rule(value = "one-worker", points = 1, needs = "heavy")
  void keepsOneWorker(@ForAll(PLAYS) Play<OffloadScenario> play) {
    assertThat(play).until(CLOSED).seesAtMost("worker * starts", 1 + deaths(play).size());
  }

  @Property
  @Rule(value = "send-at-once", points = 1, needs = "heavy")
  void doesNotWaitForEarlierReplies(@ForAll(PLAYS) Play<OffloadScenario> play) {
    List<Asked> pages = heavy(play);
    Asked slow =
        pages.stream().filter(page -> page.visit().dataMs() >= LATER).findFirst().orElse(null);
    if (isCalm(play) && slow != null) {
      Asked last = pages.get(pages.size() - 1);
      if (last.visit().dataMs() == 0 && last.start().time() < LATER / 2) {
        assertThat(play).seesOnlyAfter(last.reply(), slow.reply());
      }
    }
  }

  @Property
  @Rule(value = "match", points = 3, needs = "heavy")
  void matchesRepliesToPages(@ForAll(PLAYS) Play<OffloadScenario> play) {
    List<Asked> pages = heavy(play);
    if (pages.size() > 1 && isCalm(play)) {
      pages.forEach(page -> assertGetsItsReply(play, page));
    }
  }

  @Property
  @Rule(
      value = "bad-page",
      points = 2,
      needs = {"small", "heavy"})
  void rejectsOnlyThePageThatFails(@ForAll(PLAYS) Play<OffloadScenario> play) {
    if (hasAFailingPage(play) && deaths(play).isEmpty() && !closesEarly(play)) {
      for (Asked page : served(play)) {
        if (play.scenario().isSmall(page.visit())) {
          assertRenderedInPlace(play, page);
        } else {
          assertGetsItsReply(play, page);
        }
      }
    }
  }

  @Property
  @Rule(value = "worker-dies", points = 3, needs = "heavy")
  void rejectsWhatADeadWorkerOwed(@ForAll(PLAYS) Play<OffloadScenario> play) {
    assertThat(play).given("worker * emits ERROR").sees("worker * dies");
    for (Asked page : heavy(play)) {
      Optional<Death> death = deathThatMayTake(play, page);
      if (death.isPresent()) {
        String exit = death.get().exit().event();
        // A page that came after the ERROR may have gone to a new worker.
        boolean wasOwed = page.start().index() < death.get().first().index();
        RunAssert check =
            wasOwed
                ? assertThat(play).givenFirst(exit, page.reply())
                : assertThat(play).unless(page.reply());
        check.seesAtOnce(exit, page.lane() + " rejects");
        if (run(play).isBefore(page.reply(), CLOSED)) {
          assertGetsItsReply(play, page);
        }
      }
    }
  }

  @Property
  @Rule(
      value = "new-worker",
      points = 2,
      needs = {"heavy", "worker-dies"})
  void replacesADeadWorker(@ForAll(PLAYS) Play<OffloadScenario> play) {
    if (!deaths(play).isEmpty() && !closesEarly(play)) {
      heavy(play).stream()
          .filter(page -> deathThatMayTake(play, page).isEmpty())
          .forEach(page -> assertGetsItsReply(play, page));
    }
  }

  @Property
  @Rule(
      value = "close",
      points = 2,
      needs = {"small", "heavy"})
  void closingEndsEverything(@ForAll(PLAYS) Play<OffloadScenario> play) {
    Run run = run(play);
    assertThat(play).seesNothingInTurnsAfter(CLOSED, "worker * starts");
    for (Asked page : asked(play)) {
      String lane = page.lane();
      if (run.isBefore(CLOSED, lane + " starts")) {
        assertThat(play)
            .neverSees(lane + " is rendered in place")
            .seesAtOnce(lane + " starts", lane + " rejects");
      } else if (run.isBefore(CLOSED, lane + " ends") && !play.overlaps()) {
        // Waiting for the EXIT event takes a turn of the loop, but no time.
        assertThat(play).seesBy(lane + " ends", run.timeOf(CLOSED) + mainLoopWork(play));
        assertThat(play)
            .unless(page.reply())
            .unless(lane + " is rendered in place")
            .about(lane)
            .rejects();
      }
    }
    assertThat(play).hasNoFault("worker left").leavesNothingBehind();
  }

  /** A renderer's pages are all of one type, and only their sameness and their text can matter. */
  @Override
  protected boolean excludes(OffloadScenario scenario, Twist twist) {
    return twist instanceof Values
        && !Set.of(Values.EQUAL, Values.SAME, Values.EMPTY_TEXT, Values.ODD_TEXT).contains(twist);
  }

  @Override
  protected List<OffloadScenario> ordinary() {
    return List.of(
        server(new Visit(5, 2), new Visit(9, 1)),
        server(waiting(5, 0)),
        server(new Visit(5, MAX_ROWS), new Visit(20, MAX_ROWS + 1)),
        server(new Visit(5, 80), new Visit(10, 1)),
        server(waiting(5, 0), waiting(6, LATER), waiting(20, 0)),
        server(new Visit(5, 1, 0, Fate.FAILS), new Visit(6, HEAVY, 0, Fate.FAILS), waiting(30, 0)),
        new OffloadScenario(
            MAX_ROWS,
            listOf(waiting(4, 50), dying(5, Fate.CRASHES_THE_WORKER), waiting(12, 0)),
            1_000,
            true),
        server(dying(5, Fate.ENDS_THE_WORKER), waiting(LATER, 0)),
        new OffloadScenario(
            MAX_ROWS, listOf(waiting(5, LATER), new Visit(30, 1), waiting(31, 0)), 20, false));
  }

  @Override
  protected List<OffloadScenario> secondCalls() {
    return List.of(ordinary().get(4), ordinary().get(6), ordinary().get(8));
  }

  /** Up to two visits of seven kinds, together or apart, with and without a retry or a close. */
  @Override
  protected Stream<OffloadScenario> small() {
    List<Visit> kinds =
        List.of(
            new Visit(0, 1),
            new Visit(0, 1, 0, Fate.FAILS),
            waiting(0, 0),
            waiting(0, 20),
            new Visit(0, HEAVY, 0, Fate.FAILS),
            dying(0, Fate.CRASHES_THE_WORKER),
            dying(0, Fate.ENDS_THE_WORKER));
    List<OffloadScenario> all = new ArrayList<>();
    for (List<Visit> visits : allLists(1, 2, kinds).toList()) {
      all.add(new OffloadScenario(MAX_ROWS, spread(visits, 0), 1_000, true));
      all.add(
          new OffloadScenario(MAX_ROWS, spread(visits, 5), visits.size() == 1 ? 7 : 1_000, false));
    }
    for (int rows : new int[] {0, 1, 40}) {
      all.add(new OffloadScenario(rows, listOf(new Visit(5, rows), new Visit(60, rows + 1))));
    }
    Visit crash = dying(0, Fate.CRASHES_THE_WORKER);
    Visit exit = dying(0, Fate.ENDS_THE_WORKER);
    all.addAll(
        List.of(
            new OffloadScenario(Integer.MAX_VALUE, listOf(new Visit(5, 9))),
            new OffloadScenario(500, listOf(new Visit(5, 200), new Visit(300, 200))),
            new OffloadScenario(MAX_ROWS, listOf(), 5, false),
            new OffloadScenario(MAX_ROWS, listOf(waiting(5, LATER), waiting(6, LATER)), 20, true),
            new OffloadScenario(
                MAX_ROWS, listOf(dying(5, Fate.CRASHES_THE_WORKER), waiting(30, LATER)), 40, false),
            new OffloadScenario(
                MAX_ROWS, listOf(waiting(5, 90_000), waiting(200_000, 0)), 300_000, false),
            new OffloadScenario(
                MAX_ROWS,
                spread(List.of(crash, exit, crash, waiting(0, 0), exit, waiting(0, 0)), 30)),
            server(new Visit(5, 80), new Visit(5, 80), new Visit(6, 2), new Visit(7, 0)),
            server(waiting(5, 0), waiting(6, 40), waiting(20, 0), waiting(21, 9))));
    return all.stream();
  }

  @Override
  protected Arbitrary<OffloadScenario> random() {
    Arbitrary<Visit> visits =
        Combinators.combine(
                between(0, 40),
                Arbitraries.of(1, 2, HEAVY, HEAVY),
                between(0, 20),
                Arbitraries.oneOf(Arbitraries.just(Fate.RENDERS), Arbitraries.of(Fate.class)))
            .as(
                (at, rows, dataMs, fate) ->
                    new Visit(
                        at,
                        rows,
                        dataMs,
                        rows < HEAVY && fate != Fate.FAILS ? Fate.RENDERS : fate));
    return Combinators.combine(
            visits.list().ofMaxSize(6),
            Arbitraries.of(1_000, 1_000, 15, 30),
            Arbitraries.of(false, true))
        .as((all, closeAt, retries) -> new OffloadScenario(MAX_ROWS, all, closeAt, retries));
  }

  @Override
  protected List<Large<OffloadScenario>> large() {
    Visit bad = new Visit(0, HEAVY, 0, Fate.FAILS);
    return List.of(
        new Large<>(
            260,
            "pages",
            n -> new OffloadScenario(MAX_ROWS, spread(repeat(n, waiting(0, 0)), 10), 5_000, false)),
        new Large<>(
            70,
            "pages that overtake a slow one",
            n ->
                new OffloadScenario(
                    MAX_ROWS,
                    untidy(n + 1, (i, dice) -> waiting(10 * i, i == 0 ? 900 : dice.nextInt(30))),
                    5_000,
                    false)),
        new Large<>(
            33,
            "bad pages",
            n -> new OffloadScenario(MAX_ROWS, spread(append(repeat(n, bad), waiting(0, 0)), 0))),
        new Large<>(
            1_030,
            "pages",
            n ->
                new OffloadScenario(
                    MAX_ROWS, append(repeat(n, waiting(5, LATER)), waiting(6, 0)), 5_000, false)),
        new Large<>(
            12,
            "dead workers",
            n ->
                new OffloadScenario(
                    MAX_ROWS,
                    spread(
                        append(repeat(n, dying(0, Fate.CRASHES_THE_WORKER)), waiting(0, 0)), 30))));
  }

  /** A page that was asked for in a run. */
  private record Asked(String lane, Visit visit, Moment start) {
    String reply() {
      return lane + " gets its reply";
    }
  }

  /** The first sign of a worker's death, which may be its EXIT, and that EXIT. */
  private record Death(Moment started, Moment first, Moment exit) {}

  private void assertRenderedInPlace(Play<OffloadScenario> play, Asked page) {
    assertThat(play)
        .seesTimes(page.lane() + " is rendered in place", 1)
        .seesAtOnce(page.lane() + " starts", page.lane() + " ends");
    assertOutcome(play, page);
  }

  private void assertGetsItsReply(Play<OffloadScenario> play, Asked page) {
    // This goes wrong at the reply. A page that never settles would otherwise be blamed on close.
    assertThat(play).given(page.reply()).seesAtOnce(page.reply(), page.lane() + " ends");
    assertOutcome(play, page);
    assertThat(play).seesTimes(page.reply(), 1);
  }

  private void assertOutcome(Play<OffloadScenario> play, Asked page) {
    RunAssert check = assertThat(play).about(page.lane());
    if (page.visit().fate() == Fate.FAILS) {
      check.rejectsWith(play.errorOf(page.lane()));
    } else {
      check.fulfilsWith(OffloadScenario.html(page.lane(), play::has));
    }
  }

  /** The death of the worker that may have had the page, unless it had been given up by then. */
  private Optional<Death> deathThatMayTake(Play<OffloadScenario> play, Asked page) {
    Moment asked = page.start();
    List<Death> possible = new ArrayList<>();
    for (Death death : deaths(play)) {
      boolean isGivenUp =
          death.exit().turn() < asked.turn()
              || heavy(play).stream()
                  .filter(other -> !run(play).saw(other.reply()))
                  .flatMap(other -> run(play).first(other.lane() + " rejects").stream())
                  .anyMatch(
                      end -> death.first().index() < end.index() && end.index() < asked.index());
      if (death.started().turn() <= asked.turn() && !isGivenUp) {
        possible.add(death);
      }
    }
    return possible.stream().reduce((earlier, later) -> later);
  }

  private List<Death> deaths(Play<OffloadScenario> play) {
    Run run = run(play);
    return run.all("worker * dies").stream()
        .map(
            exit ->
                new Death(
                    run.first(exit.lane() + " starts").orElseThrow(),
                    run.first(exit.lane() + " emits ERROR").orElse(exit),
                    exit))
        .toList();
  }

  private List<Asked> asked(Play<OffloadScenario> play) {
    List<Asked> pages = new ArrayList<>();
    for (Moment moment : run(play).moments()) {
      String lane = moment.lane();
      if (moment.kind() == Moment.Kind.START && lane.startsWith("page ")) {
        pages.add(
            new Asked(
                lane,
                play.scenario().visits().get(Integer.parseInt(lane.substring("page ".length()))),
                moment));
      } else if (moment.kind() == Moment.Kind.START
          && (lane.equals("retry") || lane.equals(OffloadScenario.EXTRA))) {
        pages.add(new Asked(lane, new Visit(0, play.scenario().maxRows() + 5), moment));
      } else if (moment.kind() == Moment.Kind.START && lane.equals(OffloadScenario.SMALL_EXTRA)) {
        pages.add(new Asked(lane, new Visit(0, 0), moment));
      }
    }
    return pages;
  }

  /** The pages that came in a macrotask before that of the close. */
  private List<Asked> served(Play<OffloadScenario> play) {
    long closed = run(play).first(CLOSED).map(Moment::turn).orElse(Long.MAX_VALUE);
    return asked(play).stream().filter(page -> page.start().turn() < closed).toList();
  }

  private List<Asked> heavy(Play<OffloadScenario> play) {
    return served(play).stream().filter(page -> !play.scenario().isSmall(page.visit())).toList();
  }

  private boolean isCalm(Play<OffloadScenario> play) {
    return deaths(play).isEmpty()
        && !closesEarly(play)
        && visits(play).allMatch(visit -> visit.fate() == Fate.RENDERS);
  }

  private boolean closesEarly(Play<OffloadScenario> play) {
    long lastReply =
        visits(play).mapToLong(visit -> (long) visit.at() + visit.dataMs()).max().orElse(0)
            + visits(play).mapToLong(Visit::rows).sum();
    return run(play).timeOf(CLOSED) < Math.max(play.scenario().closeAt(), lastReply + LATER);
  }
}
