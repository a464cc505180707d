package sixphase.hidden.overlap;

import java.util.List;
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
import sixphase.scenarios.overlap.OverlapScenario;

class OverlapProperties extends HiddenProperties<OverlapScenario> {
  private static final List<String> CALLS = List.of("profile", "offer", "order", "tracking");
  private static final List<String> REQUIRED = List.of("profile", "order", "tracking");
  private static final Job QUICK = succeedsAfter(1);
  private static final Job SLOW = succeedsAfter(5);

  @Property
  @Rule(value = "page", points = 2)
  void showsAllFourAnswers(@ForAll(PLAYS) Play<OverlapScenario> play) {
    if (givesAPage(play) && play.scenario().offer().succeeds()) {
      RunAssert check = assertThat(play).fulfilsWith(page(play.scenario()));
      CALLS.forEach(call -> check.sees(call + " succeeds"));
    }
  }

  @Property
  @Rule(value = "once", points = 1, needs = "page")
  void asksEachServiceOnce(@ForAll(PLAYS) Play<OverlapScenario> play) {
    CALLS.forEach(call -> assertThat(play).seesAtMost(call + " starts", 1));
  }

  @Property
  @Rule(value = "overlap", points = 3, needs = "page", headline = true)
  void startsBothChainsAtOnce(@ForAll(PLAYS) Play<OverlapScenario> play) {
    for (String call : List.of("profile", "order")) {
      assertThat(play)
          .givenFirst("loadPage starts", "profile fails", "order fails")
          .seesAtOnce("loadPage starts", call + " starts");
    }
  }

  @Property
  @Rule(value = "least-time", points = 3, needs = "page")
  void waitsForNothingElse(@ForAll(PLAYS) Play<OverlapScenario> play) {
    assertThat(play)
        .givenFirst("profile succeeds", "order fails", "tracking fails")
        .seesAtOnce("profile succeeds", "offer starts");
    assertThat(play)
        .givenFirst("order succeeds", "profile fails", "loadPage rejects")
        .seesAtOnce("order succeeds", "tracking starts");
    List<Moment> answers = ends(play, CALLS, " ends");
    if (givesAPage(play) && answers.size() == CALLS.size()) {
      assertThat(play)
          .given("loadPage fulfils")
          .seesAtOnce(answers.get(CALLS.size() - 1).event(), "loadPage fulfils");
    }
  }

  @Property
  @Rule(value = "optional", points = 2, needs = "page")
  void doesWithoutTheOffer(@ForAll(PLAYS) Play<OverlapScenario> play) {
    if (givesAPage(play) && play.scenario().offer().fails()) {
      assertThat(play)
          .fulfilsWith(page(play.scenario()))
          .seesOnlyAfter("offer fails", "loadPage fulfils");
    }
  }

  @Property
  @Rule(value = "cause", points = 2, needs = "page")
  void wrapsTheError(@ForAll(PLAYS) Play<OverlapScenario> play) {
    List<Moment> failures = ends(play, REQUIRED, " fails");
    if (!failures.isEmpty()) {
      assertThat(play)
          .rejectsWith("PageError")
          .rejectsBecauseOf(
              failures.stream().map(end -> end.errors().get(0)).toArray(String[]::new))
          .hasNoFault(OverlapScenario.WRAPPED_TWICE);
    }
  }

  @Property
  @Rule(value = "fail-fast", points = 2, needs = "page")
  void rejectsAtTheFirstFailure(@ForAll(PLAYS) Play<OverlapScenario> play) {
    List<Moment> failures = ends(play, REQUIRED, " fails");
    if (!failures.isEmpty()) {
      assertThat(play).seesAtOnce(failures.get(0).event(), "loadPage rejects");
    } else if (!givesAPage(play)) {
      assertThat(play).neverSees("loadPage ends");
    }
  }

  @Property
  @Rule(value = "clean", points = 1, needs = "page")
  void leavesNothingBehind(@ForAll(PLAYS) Play<OverlapScenario> play) {
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<OverlapScenario> ordinary() {
    return List.of(
        new OverlapScenario(1, QUICK, QUICK, QUICK, QUICK),
        new OverlapScenario(2, QUICK, SLOW, succeedsAfter(3), QUICK),
        new OverlapScenario(3, succeedsAfter(3), QUICK, QUICK, SLOW),
        new OverlapScenario(4, QUICK, failsAfter(1), QUICK, SLOW),
        new OverlapScenario(5, failsAfter(1), QUICK, SLOW, QUICK),
        new OverlapScenario(6, SLOW, QUICK, failsAfter(1), QUICK),
        new OverlapScenario(7, QUICK, SLOW, QUICK, failsAfter(1)),
        new OverlapScenario(1, failsAfter(1), QUICK, failsAfter(2), QUICK));
  }

  /** Each of the four calls ends in one of five ways. */
  @Override
  protected Stream<OverlapScenario> small() {
    List<Job> jobs =
        List.of(QUICK, succeedsAfter(3), succeedsAtOnce(), failsAfter(1), failsAtOnce());
    Job hours = succeedsAfter(9_000_000);
    return Stream.concat(
        allLists(4, 4, jobs)
            // What comes after a failure in its chain is never called.
            .filter(j -> (j.get(0).succeeds() || j.get(1).equals(QUICK)))
            .filter(j -> (j.get(2).succeeds() || j.get(3).equals(QUICK)))
            .map(j -> new OverlapScenario(8, j.get(0), j.get(1), j.get(2), j.get(3))),
        Stream.of(
            new OverlapScenario(-9, QUICK, QUICK, QUICK, QUICK),
            new OverlapScenario(-9, QUICK, QUICK, failsAfter(1), QUICK),
            new OverlapScenario(0, QUICK, QUICK, QUICK, QUICK),
            new OverlapScenario(0, failsAfter(1), QUICK, QUICK, QUICK),
            new OverlapScenario(9, QUICK, hours, QUICK, QUICK),
            new OverlapScenario(9, hours, QUICK, hours, hours),
            new OverlapScenario(9, QUICK, failsAfter(7), QUICK, QUICK),
            new OverlapScenario(9, QUICK, failsAfter(7), failsAfter(3), QUICK),
            new OverlapScenario(9, failsAfter(1), QUICK, QUICK, failsAfter(3)),
            new OverlapScenario(9, failsAfter(5), QUICK, QUICK, failsAfter(1)),
            new OverlapScenario(9, failsAfter(5), QUICK, QUICK, QUICK),
            new OverlapScenario(9, neverEnds(), QUICK, QUICK, failsAfter(1)),
            new OverlapScenario(9, failsAfter(1), QUICK, neverEnds(), QUICK)));
  }

  @Override
  protected Arbitrary<OverlapScenario> random() {
    Arbitrary<Job> jobs = Arbitraries.oneOf(successes(6), successes(6), failures(6));
    return Combinators.combine(between(1, 99), jobs, jobs, jobs, jobs).as(OverlapScenario::new);
  }

  private List<Moment> ends(Play<OverlapScenario> play, List<String> calls, String verb) {
    return run(play).all("*" + verb).stream().filter(end -> calls.contains(end.lane())).toList();
  }

  private static boolean givesAPage(Play<OverlapScenario> play) {
    OverlapScenario day = play.scenario();
    return day.profile().succeeds() && day.order().succeeds() && day.tracking().succeeds();
  }

  private static String page(OverlapScenario scenario) {
    String id = scenario.id();
    String offer = scenario.offer().fails() ? "no offer" : OverlapScenario.offerFor(id);
    return id + ", " + offer + ", " + id + "'s lamp, " + id + "'s lamp is on its way";
  }
}
