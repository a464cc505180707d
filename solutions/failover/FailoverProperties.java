package sixphase.hidden.failover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Job;
import sixphase.kit.RunAssert;
import sixphase.scenarios.failover.FailoverScenario;

class FailoverProperties extends HiddenProperties<FailoverScenario> {
  private static final String SUCCESS = "mirror * succeeds";
  private static final Job QUICK = succeedsAfter(1);

  @Property
  @Rule(value = "value", points = 1)
  void fulfilsWithTheValueOfAMirror(@ForAll(PLAYS) Play<FailoverScenario> play) {
    if (any(play, Job::succeeds) && !any(play, Job::fails)) {
      assertThat(play).passesOn(SUCCESS);
    }
  }

  @Property
  @Rule(value = "together", points = 2, needs = "value", headline = true)
  void asksEveryMirrorAtOnce(@ForAll(PLAYS) Play<FailoverScenario> play) {
    int size = play.scenario().mirrors().size();
    RunAssert check = assertThat(play).neverSees("mirror too many starts");
    // A throw that escapes from the loop over the mirrors is for "drop-out" to judge.
    if (!run(play).saw("failover throws")) {
      IntStream.range(0, size)
          .forEach(i -> check.seesAtOnce("failover starts", "mirror " + i + " starts"));
    }
  }

  @Property
  @Rule(value = "fastest", points = 2, needs = "value")
  void takesTheFirstSuccess(@ForAll(PLAYS) Play<FailoverScenario> play) {
    if (any(play, Job::succeeds) && !any(play, Job::fails)) {
      assertTakesTheFirstSuccess(play);
    }
  }

  @Property
  @Rule(value = "drop-out", points = 3, needs = "value")
  void outlivesFailures(@ForAll(PLAYS) Play<FailoverScenario> play) {
    if (any(play, Job::succeeds) && any(play, Job::fails)) {
      assertTakesTheFirstSuccess(play);
    }
  }

  @Property
  @Rule(value = "losers", points = 4, needs = "value", headline = true)
  void stopsTheLosers(@ForAll(PLAYS) Play<FailoverScenario> play) {
    assertThat(play)
        .given(SUCCESS)
        .given("failover fulfils")
        .tellsToStopAtOnce(SUCCESS, "mirror *");
  }

  @Property
  @Rule(value = "all-fail", points = 3, needs = "value")
  void givesEveryError(@ForAll(PLAYS) Play<FailoverScenario> play) {
    int size = play.scenario().mirrors().size();
    if (size > 0 && !any(play, Job::succeeds)) {
      RunAssert check = assertThat(play).seesTimesBefore("failover ends", "mirror * fails", size);
      if (!any(play, job -> !job.fails())) {
        check.rejectsWith(expectedError(play));
        check.seesAtOnce(run(play).all("mirror * fails").get(size - 1).event(), "failover rejects");
      }
    }
  }

  @Property
  @Rule(value = "empty", points = 1, needs = "value")
  void rejectsWithoutMirrors(@ForAll(PLAYS) Play<FailoverScenario> play) {
    if (play.scenario().mirrors().isEmpty()) {
      assertThat(play).rejectsWith("AggregateError[]");
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "value")
  void leavesNothingBehind(@ForAll(PLAYS) Play<FailoverScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<FailoverScenario> ordinary() {
    return List.of(
        mirrors(QUICK),
        mirrors(succeedsAfter(3), QUICK, succeedsAfter(3)),
        mirrors(succeedsAfter(2), succeedsAfter(5).ignoringAbort()),
        mirrors(failsAfter(1), succeedsAfter(2), succeedsAfter(4)),
        mirrors(QUICK, failsAfter(2).ignoringAbort()),
        mirrors(failsAfter(2), failsAfter(1), failsAfter(2)),
        mirrors());
  }

  @Override
  protected List<FailoverScenario> secondCalls() {
    return append(ordinary(), mirrors(throwsAtOnce(), QUICK));
  }

  /** Up to two mirrors that end in one of ten ways, and three in one of five. */
  @Override
  protected Stream<FailoverScenario> small() {
    List<Job> few =
        List.of(QUICK, succeedsAtOnce(), failsAfter(1), throwsAtOnce(), succeedsAfter(2));
    List<Job> many = new ArrayList<>(few);
    many.addAll(
        List.of(
            failsAtOnce(),
            failsAfter(2).ignoringAbort(),
            QUICK.ignoringAbort(),
            neverEnds(),
            neverEnds().ignoringAbort()));
    Stream<List<Job>> slow = Stream.of(List.of(failsAfter(70_000), succeedsAfter(4_000_000)));
    return Stream.of(allLists(1, 2, many), allLists(3, 3, few), slow)
        .flatMap(lists -> lists)
        .map(FailoverScenario::new);
  }

  @Override
  protected Arbitrary<FailoverScenario> random() {
    return Arbitraries.oneOf(anyJobs(5), failures(5))
        .list()
        .ofMaxSize(12)
        .map(FailoverScenario::new);
  }

  @Override
  protected List<Large<FailoverScenario>> large() {
    return List.of(
        new Large<>(
            1_030,
            "mirrors",
            n -> new FailoverScenario(append(repeat(n - 1, succeedsAfter(2)), QUICK))),
        new Large<>(
            1_030,
            "mirrors",
            n -> new FailoverScenario(append(repeat(n - 1, failsAfter(2)), failsAfter(1)))),
        new Large<>(
            1_030,
            "mirrors",
            n -> new FailoverScenario(append(repeat(n - 1, failsAfter(1)), succeedsAfter(2)))));
  }

  /**
   * Mirrors may be asked in any order. So where two are one object, nobody knows which of their
   * errors should come first.
   */
  private String expectedError(Play<FailoverScenario> play) {
    Map<String, String> mirrorByError = new HashMap<>();
    List<String> errors = new ArrayList<>();
    for (int i = 0; i < play.scenario().mirrors().size(); i++) {
      errors.add(play.errorOf("mirror " + i));
      mirrorByError.put(errors.get(i), play.inputTextOf("" + i, i));
    }
    String seen = run(play).first("failover rejects").map(end -> end.errors().get(0)).orElse("");
    List<String> seenErrors = List.of(seen.replaceAll("^AggregateError\\[|]$", "").split(", "));
    boolean isAsGood =
        seenErrors.stream()
                .map(mirrorByError::get)
                .toList()
                .equals(errors.stream().map(mirrorByError::get).toList())
            && Set.copyOf(seenErrors).equals(Set.copyOf(errors));
    return "AggregateError" + (isAsGood ? seenErrors : errors);
  }

  private void assertTakesTheFirstSuccess(Play<FailoverScenario> play) {
    int first =
        play.scenario().mirrors().stream()
            .filter(Job::succeeds)
            .mapToInt(Job::duration)
            .min()
            .orElseThrow();
    assertThat(play)
        .seesOnlyAfter(SUCCESS, "failover ends")
        .endsAtOnceLike(SUCCESS)
        .seesAt("failover fulfils", first);
  }

  private static boolean any(Play<FailoverScenario> play, Predicate<Job> test) {
    return play.scenario().mirrors().stream().anyMatch(test);
  }

  private static FailoverScenario mirrors(Job... jobs) {
    return new FailoverScenario(List.of(jobs));
  }
}
