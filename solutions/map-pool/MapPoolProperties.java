package sixphase.hidden.mappool;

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
import sixphase.kit.Job;
import sixphase.kit.RunAssert;
import sixphase.scenarios.mappool.MapPoolScenario;
import sixphase.scenarios.mappool.MapPoolScenario.Item;

class MapPoolProperties extends HiddenProperties<MapPoolScenario> {
  private static final String FAILURE = "task * fails";
  private static final Job QUICK = succeedsAfter(1);

  @Property
  @Rule(value = "each-once", points = 1)
  void startsEachItemOnce(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    RunAssert check = assertThat(play).neverSees("task too many starts");
    int size = play.scenario().items().size();
    if (allSucceed(play) && size > 0) {
      check.seesTimesBefore("mapPool ends", "task * succeeds", size).fulfils();
    }
  }

  @Property
  @Rule(value = "limit", points = 3, needs = "each-once", headline = true)
  void staysWithinTheLimit(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    if (play.scenario().limit() > 0) {
      assertThat(play).hasAtMostInFlight("task", play.scenario().limit());
    }
  }

  @Property
  @Rule(value = "refill", points = 3, needs = "each-once", headline = true)
  void refillsAtOnce(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    assertThat(play)
        .until(FAILURE)
        .until("mapPool ends")
        .keepsInFlight("task", play.scenario().limit(), play.scenario().items().size());
  }

  @Property
  @Rule(value = "start-order", points = 1, needs = "each-once")
  void startsInInputOrder(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    assertThat(play).startsInOrder("task");
  }

  @Property
  @Rule(value = "results", points = 3, headline = true)
  void keepsInputOrder(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    List<Item> items = play.scenario().items();
    if (allSucceed(play) && !items.isEmpty()) {
      List<String> results = new ArrayList<>();
      items.forEach(
          item ->
              results.add(
                  item.value() == null ? "null" : play.textOf("" + item.result(), results.size())));
      assertThat(play).fulfilsWith(results.toString());
    }
  }

  @Property
  @Rule(value = "any-size", points = 1, needs = "each-once")
  void takesAnEmptyList(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    if (allSucceed(play) && play.scenario().items().isEmpty()) {
      assertThat(play).fulfilsWith("[]");
    }
  }

  @Property
  @Rule(value = "bad-limit", points = 1, needs = "each-once")
  void rejectsABadLimit(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    if (play.scenario().limit() < 1) {
      assertThat(play).neverSees("task * starts").rejects();
    }
  }

  @Property
  @Rule(value = "first-failure", points = 2, needs = "each-once")
  void rejectsWithTheFirstError(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    if (!aMapperThrows(play)) {
      assertEndsAtTheFirstFailure(play);
    }
  }

  @Property
  @Rule(value = "throw", points = 1, needs = "each-once")
  void takesAThrowAsAFailure(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    if (aMapperThrows(play)) {
      assertEndsAtTheFirstFailure(play);
    }
  }

  @Property
  @Rule(value = "stop", points = 3, needs = "each-once")
  void startsNothingAfterAFailure(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    RunAssert check = assertThat(play).seesNothingInTurnsAfter(FAILURE, "task * starts");
    // A task that fails while others are being started ties with them; a slow one ties with none.
    if (!play.sharesMacrotasks() && jobs(play).noneMatch(job -> job.fails() && job.isInstant())) {
      check.seesNothingAfter(FAILURE, "task * starts");
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "each-once")
  void leavesNothingBehind(@ForAll(PLAYS) Play<MapPoolScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<MapPoolScenario> ordinary() {
    return List.of(
        pool(1, QUICK),
        pool(2, succeedsAfter(2), QUICK),
        pool(1, QUICK, QUICK),
        pool(2, succeedsAfter(4), QUICK, succeedsAfter(2), succeedsAfter(3)),
        pool(3, succeedsAfter(3), succeedsAfter(3), QUICK, succeedsAfter(2), QUICK),
        pool(2),
        pool(0, QUICK),
        pool(2, failsAfter(1), succeedsAfter(2), QUICK),
        pool(3, failsAfter(3), failsAfter(1), failsAfter(3)),
        pool(1, QUICK, throwsAtOnce()));
  }

  /** Up to three items with limits 1 and 2, each of which ends in one of six ways. */
  @Override
  protected Stream<MapPoolScenario> small() {
    List<Job> jobs =
        List.of(
            QUICK,
            succeedsAfter(2),
            succeedsAtOnce(),
            failsAfter(1),
            failsAtOnce(),
            throwsAtOnce());
    Stream<MapPoolScenario> all =
        allLists(1, 3, jobs)
            .flatMap(list -> Stream.of(1, 2).map(limit -> pool(limit, list)))
            // With one slot, nothing after the first failure is ever reached.
            .filter(pool -> pool.limit() == 2 || failsLastIfAtAll(pool));
    // Only a queue behind them shows what a slip among the first two does to later starts.
    Stream<MapPoolScenario> withAQueue =
        allLists(2, 2, jobs)
            .map(
                two ->
                    pool(
                        2,
                        Stream.concat(two.stream(), repeat(4, succeedsAfter(2)).stream())
                            .toList()));
    return Stream.concat(
        Stream.concat(all, withAQueue),
        Stream.of(
            pool(0),
            pool(-1, QUICK, succeedsAtOnce()),
            pool(Integer.MIN_VALUE, QUICK),
            pool(Integer.MAX_VALUE, QUICK, succeedsAfter(2)),
            pool(2, failsAfter(1), neverEnds()),
            pool(3, repeat(9, succeedsAfter(2))),
            pool(2, succeedsAfter(70_000), QUICK, succeedsAfter(4_000_000)),
            pool(2, succeedsAfter(2), throwsAtOnce(), QUICK, QUICK),
            pool(2, succeedsAfter(2), failsAtOnce(), QUICK, QUICK),
            pool(3, succeedsAtOnce(), succeedsAtOnce(), QUICK, QUICK, QUICK, QUICK),
            new MapPoolScenario(2, repeat(3, new Item(5, QUICK))),
            new MapPoolScenario(
                1, listOf(new Item(1, QUICK), new Item(null, QUICK), new Item(2, QUICK)))));
  }

  @Override
  protected Arbitrary<MapPoolScenario> random() {
    Arbitrary<Job> jobs = Arbitraries.oneOf(successes(4), successes(4), anyJobs(4));
    return Combinators.combine(between(1, 5), jobs.list().ofMaxSize(12))
        .as(MapPoolProperties::pool);
  }

  @Override
  protected List<Large<MapPoolScenario>> large() {
    return List.of(
        new Large<>(1_100, "items", n -> pool(2, uneven(n))),
        new Large<>(1_000, "items", n -> pool(1, repeat(n, succeedsAtOnce()))),
        // A ceiling of the pool's own is no way to cope with a huge limit.
        new Large<>(1_030, "slots", n -> pool(n, repeat(n + 2, QUICK))),
        new Large<>(
            1_030,
            "items behind a failure",
            n -> pool(2, prepend(failsAfter(1), repeat(n, succeedsAfter(5))))),
        new Large<>(140, "items", n -> pool(3, append(repeat(n - 1, QUICK), failsAfter(1)))));
  }

  private void assertEndsAtTheFirstFailure(Play<MapPoolScenario> play) {
    if (play.scenario().limit() > 0) {
      assertThat(play).given(FAILURE).endsAtOnceLike(FAILURE);
      if (!allSucceed(play)) {
        assertThat(play).seesOnlyAfter(FAILURE, "mapPool ends");
      }
    }
  }

  private static boolean allSucceed(Play<MapPoolScenario> play) {
    return play.scenario().limit() > 0 && jobs(play).allMatch(Job::succeeds);
  }

  private static boolean aMapperThrows(Play<MapPoolScenario> play) {
    return jobs(play).anyMatch(job -> job.ending() == Job.Ending.THROWS);
  }

  private static boolean failsLastIfAtAll(MapPoolScenario pool) {
    return pool.items().stream()
        .limit(pool.items().size() - 1)
        .allMatch(item -> item.job().succeeds());
  }

  private static Stream<Job> jobs(Play<MapPoolScenario> play) {
    return play.scenario().items().stream().map(Item::job);
  }

  private static List<Job> uneven(int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> succeedsAfter(i == 0 ? 5_000 : 1 + i % 3))
        .toList();
  }

  private static MapPoolScenario pool(int limit, Job... jobs) {
    return pool(limit, List.of(jobs));
  }

  /** The items count down and up, so that sorting them or their results shows. */
  private static MapPoolScenario pool(int limit, List<Job> jobs) {
    return new MapPoolScenario(
        limit,
        IntStream.range(0, jobs.size()).mapToObj(i -> new Item((i ^ 1) + 1, jobs.get(i))).toList());
  }
}
