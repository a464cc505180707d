package sixphase.hidden.chunkedgroupby;

import static sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario.LATE_FRAME;
import static sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario.LONG_SLICE;
import static sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario.OUT_OF_TURN;
import static sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario.SHORT_SLICE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
import sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario;
import sixphase.scenarios.chunkedgroupby.ChunkedGroupByScenario.Row;

class ChunkedGroupByProperties extends HiddenProperties<ChunkedGroupByScenario> {
  private static final Row BAD_ROW = new Row(null, 1);

  @Property
  @Rule(value = "groups", points = 2)
  void groupsInInputOrder(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (!rows(play).isEmpty() && !rows(play).contains(BAD_ROW)) {
      assertThat(play).fulfilsWith(groups(play));
    }
  }

  @Property
  @Rule(value = "each-once", points = 1, needs = "groups")
  void asksForEachKeyOnce(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    assertThat(play).until("keyOf is called again").hasNoFault(OUT_OF_TURN);
  }

  @Property
  @Rule(value = "budget", points = 3, needs = "groups", headline = true)
  void keepsToTheBudget(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    assertThat(play).hasNoFault(LONG_SLICE);
  }

  @Property
  @Rule(
      value = "full-slices",
      points = 2,
      needs = {"groups", "budget"})
  void usesTheBudget(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (!play.overlaps()) {
      assertThat(play).hasNoFault(SHORT_SLICE);
    }
  }

  @Property
  @Rule(value = "frames", points = 3, needs = "groups", headline = true)
  void letsTheBrowserPaint(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (!play.overlaps()) {
      assertThat(play).hasNoFault(LATE_FRAME);
    }
  }

  @Property
  @Rule(
      value = "no-delay",
      points = 3,
      needs = {"groups", "frames"})
  void losesNoTime(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (!play.overlaps() && !rows(play).isEmpty()) {
      long work = rows(play).stream().mapToLong(Row::ms).sum();
      assertThat(play)
          .given("groupBy fulfils")
          .seesBy("groupBy fulfils", play.scenario().calledAt() + work);
    }
  }

  @Property
  @Rule(value = "any-size", points = 1, needs = "groups")
  void takesAnEmptyList(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (rows(play).isEmpty()) {
      assertThat(play).fulfilsWith("{}");
    }
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "groups")
  void stopsAtAThrow(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    if (rows(play).contains(BAD_ROW)) {
      assertThat(play).neverSees("keyOf is called again").passesOn("keyOf throws");
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "groups")
  void leavesNothingBehind(@ForAll(PLAYS) Play<ChunkedGroupByScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<ChunkedGroupByScenario> ordinary() {
    return List.of(
        list(5, cafe(3), new Row("bakery", 3), cafe(3), new Row("garage", 1)),
        list(
            4,
            cafe(1),
            cafe(1),
            new Row("bakery", 2),
            cafe(5),
            cafe(1),
            new Row("bakery", 1),
            cafe(1)),
        new ChunkedGroupByScenario(4, repeat(24, cafe(2))),
        list(5),
        list(5, cafe(1), BAD_ROW, cafe(1)),
        list(2, cafe(2), cafe(2), BAD_ROW, cafe(1)));
  }

  /** Every list of up to four rows that take 0, 1 or 3 ms or throw, with a budget of 2 ms. */
  @Override
  protected Stream<ChunkedGroupByScenario> small() {
    Stream<ChunkedGroupByScenario> freeThenSlow =
        IntStream.of(5, 9, 18, 35, 68, 133)
            .mapToObj(
                free ->
                    new ChunkedGroupByScenario(
                        2,
                        Stream.concat(repeat(free, cafe(0)).stream(), repeat(4, cafe(3)).stream())
                            .toList()));
    return Stream.concat(
        Stream.concat(
            freeThenSlow,
            allLists(1, 4, List.of(cafe(0), new Row("bakery", 1), cafe(3), BAD_ROW))
                .filter(
                    rows -> rows.indexOf(BAD_ROW) < 0 || rows.indexOf(BAD_ROW) >= rows.size() - 2)
                .map(rows -> new ChunkedGroupByScenario(2, rows))),
        Stream.of(
            list(1, cafe(20)),
            list(1, cafe(1), cafe(0), cafe(1), cafe(1)),
            list(4, cafe(9), cafe(1), cafe(1), cafe(0), cafe(9), cafe(0), cafe(1)),
            list(5, cafe(9), cafe(2), cafe(2), cafe(2)),
            list(3, cafe(1), cafe(1), cafe(1), cafe(1), cafe(1)),
            list(Integer.MAX_VALUE, cafe(1), cafe(40), cafe(1)),
            // The first slice's budget runs from the call, not from 0 on the clock.
            new ChunkedGroupByScenario(4, repeat(3, cafe(1)), 3),
            new ChunkedGroupByScenario(Integer.MAX_VALUE, repeat(3, cafe(1)), 3),
            new ChunkedGroupByScenario(2, repeat(20, cafe(2))),
            new ChunkedGroupByScenario(2, repeat(20, cafe(2)), 0, false),
            new ChunkedGroupByScenario(20, repeat(6, cafe(10)), 0, false),
            new ChunkedGroupByScenario(8, repeat(64, cafe(1))),
            new ChunkedGroupByScenario(40, repeat(50, cafe(3))),
            new ChunkedGroupByScenario(500, repeat(50, cafe(30)))));
  }

  @Override
  protected Arbitrary<ChunkedGroupByScenario> random() {
    Arbitrary<Row> rows =
        Combinators.combine(Arbitraries.of("bakery", "cafe", "garage"), between(0, 4)).as(Row::new);
    return Combinators.combine(between(1, 8), rows.list().ofMaxSize(30))
        .as(ChunkedGroupByScenario::new);
  }

  @Override
  protected List<Large<ChunkedGroupByScenario>> large() {
    return List.of(
        new Large<>(1_100, "rows", n -> new ChunkedGroupByScenario(5, repeat(n, cafe(1)))),
        new Large<>(
            1_100,
            "rows",
            n ->
                new ChunkedGroupByScenario(
                    5,
                    Stream.concat(repeat(n, cafe(0)).stream(), repeat(9, cafe(2)).stream())
                        .toList())),
        new Large<>(
            1_030,
            "keys",
            n ->
                new ChunkedGroupByScenario(
                    1,
                    IntStream.range(0, 2 * n).mapToObj(i -> new Row("key " + i % n, 1)).toList())));
  }

  private static List<Row> rows(Play<ChunkedGroupByScenario> play) {
    return play.scenario().rows();
  }

  private static Row cafe(int ms) {
    return new Row("cafe", ms);
  }

  private static ChunkedGroupByScenario list(int budgetMs, Row... rows) {
    return new ChunkedGroupByScenario(budgetMs, List.of(rows));
  }

  private static String groups(Play<ChunkedGroupByScenario> play) {
    Map<String, List<String>> groups = new TreeMap<>();
    for (int i = 0; i < rows(play).size(); i++) {
      groups
          .computeIfAbsent(rows(play).get(i).key(), key -> new ArrayList<>())
          .add(play.textOf("" + i, i));
    }
    return groups.toString();
  }
}
