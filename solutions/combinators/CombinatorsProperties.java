package sixphase.hidden.combinators;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
import sixphase.kit.RunAssert;
import sixphase.scenarios.combinators.CombinatorsScenario;
import sixphase.scenarios.combinators.CombinatorsScenario.Input;
import sixphase.scenarios.combinators.CombinatorsScenario.Method;

class CombinatorsProperties extends HiddenProperties<CombinatorsScenario> {
  private static final String SUCCESS = "input * succeeds";
  private static final String FAILURE = "input * fails";
  private static final Job QUICK = succeedsAfter(1);

  @Property
  @Rule(value = "all", points = 2, headline = true)
  void allKeepsInputOrder(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.ALL) && jobs(play).noneMatch(Job::fails)) {
      if (assertWaitsForEveryInput(play)) {
        assertThat(play).fulfilsWith(forEachPlace(play, end -> end.detail()));
      }
    }
  }

  @Property
  @Rule(value = "all-fails", points = 2, needs = "all")
  void allRejectsAtTheFirstError(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.ALL) && jobs(play).anyMatch(Job::fails)) {
      assertThat(play).about("all").endsAtOnceLike(FAILURE);
    }
  }

  @Property
  @Rule(value = "all-settled", points = 3)
  void allSettledReportsEveryOutcome(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.ALL_SETTLED) && assertWaitsForEveryInput(play)) {
      assertThat(play)
          .fulfilsWith(
              forEachPlace(
                  play,
                  end ->
                      end.errors().isEmpty()
                          ? "fulfilled with " + end.detail()
                          : "rejected with " + end.errors().get(0)));
    }
  }

  @Property
  @Rule(value = "race", points = 2)
  void raceTakesTheFirstOutcome(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.RACE) && jobs(play).anyMatch(job -> job.succeeds() || job.fails())) {
      assertThat(play).endsAtOnceLike("input * ends");
    } else if (calls(play, Method.RACE)) {
      assertThat(play).neverSees("race ends");
    }
  }

  @Property
  @Rule(value = "any", points = 2)
  void anyTakesTheFirstValue(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.ANY) && jobs(play).anyMatch(Job::succeeds)) {
      assertThat(play).endsAtOnceLike(SUCCESS);
    }
  }

  @Property
  @Rule(value = "any-fails", points = 2, needs = "any")
  void anyListsEveryError(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (calls(play, Method.ANY) && jobs(play).noneMatch(Job::succeeds)) {
      if (assertWaitsForEveryInput(play)) {
        assertThat(play)
            .rejectsWith("AggregateError" + forEachPlace(play, end -> end.errors().get(0)));
      }
    }
  }

  @Property
  @Rule(value = "empty", points = 2, needs = "all")
  void takesAnEmptyList(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    if (play.scenario().inputs().isEmpty()) {
      RunAssert check = assertThat(play);
      switch (play.scenario().method()) {
        case ALL, ALL_SETTLED -> check.fulfilsWith("[]").seesAtOnce("* starts", "* fulfils");
        case ANY -> check.rejectsWith("AggregateError[]").seesAtOnce("any starts", "any rejects");
        case RACE -> check.neverSees("race ends");
      }
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "all")
  void handlesEveryRejection(@ForAll(PLAYS) Play<CombinatorsScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<CombinatorsScenario> ordinary() {
    return List.of(
        call(Method.ALL, succeedsAfter(2), QUICK, succeedsAfter(2)),
        call(Method.ALL, failsAfter(3), failsAfter(1), succeedsAfter(3)),
        call(Method.ALL_SETTLED, succeedsAfter(3), failsAfter(1), failsAfter(3)),
        call(Method.RACE, failsAfter(2), QUICK),
        call(Method.RACE, succeedsAfter(2), failsAfter(1), succeedsAfter(2)),
        call(Method.ANY, succeedsAfter(3), failsAfter(1), succeedsAfter(2), failsAfter(3)),
        call(Method.ANY, failsAfter(2), failsAfter(1), failsAfter(2)),
        call(Method.ALL),
        call(Method.ALL_SETTLED),
        call(Method.RACE),
        call(Method.ANY));
  }

  @Override
  protected List<CombinatorsScenario> secondCalls() {
    return ordinary().stream().filter(scenario -> !scenario.inputs().isEmpty()).toList();
  }

  /** Each method with up to two inputs that end in one of seven ways, and three in one of three. */
  @Override
  protected Stream<CombinatorsScenario> small() {
    List<Job> few = List.of(QUICK, failsAfter(1), succeedsAtOnce());
    List<Job> many =
        List.of(
            QUICK,
            succeedsAfter(2),
            succeedsAtOnce(),
            failsAfter(1),
            failsAfter(2),
            failsAtOnce(),
            neverEnds());
    return Stream.of(
            allLists(1, 2, many), allLists(3, 3, few), Stream.of(List.of(succeedsAfter(4_000_000))))
        .flatMap(lists -> lists)
        .flatMap(jobs -> Stream.of(Method.values()).map(method -> call(method, jobs)));
  }

  @Override
  protected Arbitrary<CombinatorsScenario> random() {
    Arbitrary<Job> jobs = Arbitraries.oneOf(successes(4), failures(4));
    return Combinators.combine(Arbitraries.of(Method.class), jobs.list().ofMaxSize(12))
        .as(CombinatorsProperties::call);
  }

  @Override
  protected List<Large<CombinatorsScenario>> large() {
    Job failure = failsAfter(1);
    return List.of(
        new Large<>(
            1_030, "inputs", n -> call(Method.ALL, append(repeat(n - 1, succeedsAfter(2)), QUICK))),
        new Large<>(
            1_030, "inputs", n -> call(Method.ALL, append(repeat(n - 1, QUICK), failsAfter(2)))),
        new Large<>(
            1_030,
            "inputs",
            n -> call(Method.ALL_SETTLED, append(repeat(n - 1, failsAfter(2)), QUICK))),
        new Large<>(
            1_030, "inputs", n -> call(Method.RACE, append(repeat(n - 1, failsAfter(2)), QUICK))),
        new Large<>(
            1_030, "inputs", n -> call(Method.ANY, append(repeat(n - 1, failsAfter(2)), failure))),
        new Large<>(
            1_030,
            "inputs",
            n -> call(Method.ANY, append(repeat(n - 1, failure), succeedsAfter(2)))));
  }

  /** Returns whether there is a last input to end. */
  private boolean assertWaitsForEveryInput(Play<CombinatorsScenario> play) {
    String end = play.scenario().method().lane() + " ends";
    int size = play.scenario().inputs().size();
    RunAssert check = assertThat(play).seesTimesBefore(end, "input * ends", size);
    List<Moment> ends = run(play).all("input * ends");
    if (ends.size() == size) {
      check.seesAtOnce(ends.get(size - 1).event(), end);
    } else if (jobs(play).noneMatch(neverEnds()::equals)) {
      check.seesTimes("input * ends", size);
    }
    return ends.size() == size;
  }

  private String forEachPlace(Play<CombinatorsScenario> play, Function<Moment, String> text) {
    Map<String, String> byLane = new HashMap<>();
    run(play).all("input * ends").forEach(end -> byLane.put(end.lane(), text.apply(end)));
    return play.scenario().places(play::has).stream()
        .map(input -> byLane.getOrDefault("input " + input, ""))
        .toList()
        .toString();
  }

  private static boolean calls(Play<CombinatorsScenario> play, Method method) {
    return play.scenario().method() == method && !play.scenario().inputs().isEmpty();
  }

  private static Stream<Job> jobs(Play<CombinatorsScenario> play) {
    return play.scenario().inputs().stream().map(Input::job);
  }

  private static CombinatorsScenario call(Method method, Job... jobs) {
    return call(method, List.of(jobs));
  }

  private static CombinatorsScenario call(Method method, List<Job> jobs) {
    return new CombinatorsScenario(
        method,
        IntStream.range(0, jobs.size())
            .mapToObj(i -> new Input(10 + (i ^ 1), jobs.get(i)))
            .toList());
  }
}
