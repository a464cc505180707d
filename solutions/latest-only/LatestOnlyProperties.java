package sixphase.hidden.latestonly;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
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
import sixphase.kit.Job;
import sixphase.kit.Moment;
import sixphase.kit.Stage;
import sixphase.scenarios.latestonly.LatestOnlyScenario;
import sixphase.scenarios.latestonly.LatestOnlyScenario.Request;

class LatestOnlyProperties extends HiddenProperties<LatestOnlyScenario> {
  private static final Job QUICK = succeedsAfter(1);
  private static final Job SLOW = succeedsAfter(6);
  private static final Job DEAF = SLOW.ignoringAbort();

  /** A request of a run, the names of its events, and the event that replaces it if any does. */
  private record Typed(String box, String name, Job job, String next) {
    String made() {
      return box + " makes " + name;
    }

    String shown() {
      return box + " shows " + name + "'s value";
    }

    String reported() {
      return box + " reports " + Stage.errorOf(name);
    }
  }

  @Property
  @Rule(value = "search", points = 1)
  void searchesForEachRequest(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    assertThat(play).neverSees("request too many starts");
    List<Typed> requests = typed(play);
    if (requests.size() == 1 && requests.get(0).job().succeeds()) {
      assertThat(play).seesInOrder(requests.get(0).name() + " succeeds", requests.get(0).shown());
    }
  }

  @Property
  @Rule(value = "no-delay", points = 1, needs = "search")
  void searchesAtOnce(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertSearchesAtOnce);
  }

  @Property
  @Rule(value = "newest", points = 3, needs = "search")
  void showsTheNewestValue(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertShowsTheNewest);
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "search")
  void reportsTheNewestError(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertReportsTheNewest);
    assertThat(play).neverSees("box * shows null");
  }

  @Property
  @Rule(value = "no-stale", points = 4, needs = "search", headline = true)
  void showsNoOldValue(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertShowsNoOldValue);
  }

  @Property
  @Rule(value = "abort", points = 2, needs = "search")
  void abortsTheRequestBefore(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertAborts);
  }

  @Property
  @Rule(value = "quiet", points = 2, needs = "search")
  void reportsNothingOfAnOldRequest(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    inOneBox(play, this::assertReportsNoOldError);
    List<String> ownErrors = typed(play).stream().map(Typed::reported).toList();
    for (Moment report : run(play).all("box 0 reports *")) {
      if (!ownErrors.contains(report.event())) {
        assertThat(play).neverSees(report.event());
      }
    }
  }

  @Property
  @Rule(value = "same-query", points = 2, restates = true, needs = "search")
  void tellsEqualQueriesApart(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    if (!hasTwoBoxes(play) && repeatsAQuery(play)) {
      assertEveryRule(play);
    }
  }

  @Property
  @Rule(value = "independent", points = 2, restates = true, needs = "search")
  void keepsGuardsApart(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    if (hasTwoBoxes(play)) {
      assertEveryRule(play);
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "search")
  void leavesNothingBehind(@ForAll(PLAYS) Play<LatestOnlyScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  /** The page promises that no abort listener makes a request. */
  @Override
  protected boolean excludes(LatestOnlyScenario scenario, Twist twist) {
    return twist instanceof Interruption cut
        && cut.microtasks() == 0
        && cut.event().endsWith("is told to stop");
  }

  @Override
  protected List<LatestOnlyScenario> ordinary() {
    return List.of(
        every(2, QUICK),
        every(2, failsAfter(1), QUICK),
        every(2, throwsAtOnce()),
        every(2, QUICK, QUICK),
        every(2, SLOW, QUICK),
        every(2, DEAF, QUICK),
        every(2, succeedsAfter(3).ignoringAbort(), DEAF, succeedsAfter(4)),
        every(2, failsAfter(3).ignoringAbort(), succeedsAfter(3)),
        scenario(new Request(0, 0, "cat", SLOW), new Request(0, 1, "cat", QUICK)),
        scenario(new Request(0, 0, "cat", SLOW), new Request(1, 1, "Oslo", QUICK)));
  }

  /** Two requests 0 to 2 ms apart, and three 1 ms apart, with every kind of search. */
  @Override
  protected Stream<LatestOnlyScenario> small() {
    Job deaf = succeedsAfter(2).ignoringAbort();
    List<Job> few = List.of(deaf, succeedsAfter(3), failsAfter(2).ignoringAbort(), throwsAtOnce());
    List<Job> many = new ArrayList<>(few);
    many.addAll(List.of(succeedsAtOnce(), failsAtOnce(), QUICK.ignoringAbort()));
    Request cat = new Request(0, 0, "cat", DEAF);
    return Stream.of(
            allLists(2, 2, many).flatMap(jobs -> Stream.of(0, 1, 2).map(ms -> every(ms, jobs))),
            allLists(3, 3, few).map(jobs -> every(1, jobs)),
            Stream.of(
                every(2, neverEnds(), neverEnds(), QUICK),
                every(70_000, succeedsAfter(90_000).ignoringAbort(), succeedsAfter(4_000_000)),
                scenario(cat, new Request(0, 1, "cat", QUICK)),
                scenario(cat, new Request(0, 1, "cat", succeedsAfter(9))),
                scenario(cat, new Request(0, 9, "cat", QUICK)),
                scenario(cat, new Request(0, 1, "cats", SLOW), new Request(0, 2, "cat", QUICK)),
                scenario(cat, new Request(0, 1, "", QUICK)),
                scenario(cat, new Request(1, 0, "cat", failsAfter(9))),
                scenario(cat, new Request(1, 1, "Os", SLOW), new Request(1, 2, "Oslo", QUICK))))
        .flatMap(scenarios -> scenarios);
  }

  @Override
  protected Arbitrary<LatestOnlyScenario> random() {
    return Combinators.combine(
            Arbitraries.of(0, 0, 0, 1),
            between(0, 12),
            Arbitraries.of("a", "b", "c", "d"),
            anyJobs(6))
        .as(Request::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(8)
        .map(LatestOnlyScenario::new);
  }

  /** Past 127, boxed sequence numbers are no longer ==, and past 255 a byte comes round again. */
  @Override
  protected List<Large<LatestOnlyScenario>> large() {
    return List.of(
        new Large<>(140, "requests", n -> every(2, repeat(n, QUICK))),
        new Large<>(260, "requests", n -> every(1, repeat(n, succeedsAfter(300).ignoringAbort()))));
  }

  private void assertSearchesAtOnce(Play<LatestOnlyScenario> play, Typed request) {
    assertThat(play).seesAtOnce(request.made(), request.name() + " starts");
  }

  private void assertShowsTheNewest(Play<LatestOnlyScenario> play, Typed request) {
    assertDelivers(play, request, request.name() + " succeeds", request.shown());
  }

  private void assertReportsTheNewest(Play<LatestOnlyScenario> play, Typed request) {
    assertDelivers(play, request, request.name() + " fails", request.reported());
  }

  private void assertDelivers(
      Play<LatestOnlyScenario> play, Typed request, String end, String delivery) {
    assertThat(play)
        .seesOnlyAfter(end, delivery)
        .seesAtMost(delivery, 1)
        .givenFirst(end, request.next())
        .seesAtOnce(end, delivery);
  }

  private void assertShowsNoOldValue(Play<LatestOnlyScenario> play, Typed request) {
    assertThat(play).seesNothingAfter(request.next(), request.shown());
  }

  private void assertReportsNoOldError(Play<LatestOnlyScenario> play, Typed request) {
    assertThat(play).seesNothingAfter(request.next(), request.reported());
  }

  private void assertAborts(Play<LatestOnlyScenario> play, Typed request) {
    assertThat(play)
        .seesOnlyAfter(request.next(), request.name() + " is told to stop")
        .given(request.next())
        .tellsToStopAtOnce(request.next(), request.name());
  }

  private void assertEveryRule(Play<LatestOnlyScenario> play) {
    for (Typed request : typed(play)) {
      assertSearchesAtOnce(play, request);
      assertAborts(play, request);
      assertShowsNoOldValue(play, request);
      assertReportsNoOldError(play, request);
      assertShowsTheNewest(play, request);
      assertReportsTheNewest(play, request);
    }
  }

  /** What goes wrong with equal queries or two boxes is charged to the rules about those. */
  private void inOneBox(
      Play<LatestOnlyScenario> play, BiConsumer<Play<LatestOnlyScenario>, Typed> rule) {
    if (!hasTwoBoxes(play) && !repeatsAQuery(play)) {
      typed(play).forEach(request -> rule.accept(play, request));
    }
  }

  /** In the order in which they were made. */
  private List<Typed> typed(Play<LatestOnlyScenario> play) {
    Deque<Typed> requests = new ArrayDeque<>();
    Map<String, String> next = new HashMap<>();
    List<Moment> moments = run(play).moments();
    for (int i = moments.size() - 1; i >= 0; i--) {
      Moment moment = moments.get(i);
      if (moment.verb().startsWith("makes ")) {
        String name = moment.verb().substring("makes ".length());
        Job job =
            play.scenario().request(Integer.parseInt(name.substring("request ".length()))).job();
        requests.push(
            new Typed(
                moment.lane(), name, job, next.getOrDefault(moment.lane(), "a newer request")));
        next.put(moment.lane(), moment.event());
      }
    }
    return List.copyOf(requests);
  }

  private static boolean hasTwoBoxes(Play<LatestOnlyScenario> play) {
    return play.scenario().requests().stream().anyMatch(request -> request.box() != 0);
  }

  private static boolean repeatsAQuery(Play<LatestOnlyScenario> play) {
    Set<String> queries = new HashSet<>();
    return !play.scenario().requests().stream().allMatch(request -> queries.add(request.query()));
  }

  private static LatestOnlyScenario every(int ms, Job... jobs) {
    return every(ms, List.of(jobs));
  }

  private static LatestOnlyScenario every(int ms, List<Job> jobs) {
    return new LatestOnlyScenario(
        IntStream.range(0, jobs.size())
            .mapToObj(i -> new Request(0, i * ms, "query " + i, jobs.get(i)))
            .toList());
  }

  private static LatestOnlyScenario scenario(Request... requests) {
    return new LatestOnlyScenario(List.of(requests));
  }
}
