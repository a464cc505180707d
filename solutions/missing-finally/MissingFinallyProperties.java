package sixphase.hidden.missingfinally;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.missingfinally.MissingFinallyScenario;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

class MissingFinallyProperties extends HiddenProperties<MissingFinallyScenario> {
  @Property
  @Rule(value = "failure", points = 3, headline = true)
  void hidesTheSpinnerAfterAFailure(@ForAll(PLAYS) Play<MissingFinallyScenario> play) {
    if (play.scenario().fetch().fails()) {
      assertThat(play).seesInOrder("fetch fails", "spinner is hidden");
    }
  }

  @Property
  @Rule(value = "success", points = 2, needs = "failure")
  void hidesTheSpinnerAfterASuccess(@ForAll(PLAYS) Play<MissingFinallyScenario> play) {
    if (play.scenario().fetch().succeeds()) {
      assertThat(play).seesInOrder("fetch succeeds", "spinner is hidden");
    }
  }

  @Property
  @Rule(value = "on-time", points = 2, needs = "failure")
  void spinsNoLongerThanTheFetch(@ForAll(PLAYS) Play<MissingFinallyScenario> play) {
    assertThat(play)
        .seesAtOnce("refresh starts", "spinner is shown")
        .seesTimes("spinner is shown", 1)
        .leavesNothingBehind()
        .given("spinner is hidden")
        .seesAtOnce("fetch ends", "spinner is hidden");
  }

  @Property
  @Rule(value = "outcome", points = 3, needs = "failure")
  void endsAsTheFetchDoes(@ForAll(PLAYS) Play<MissingFinallyScenario> play) {
    assertThat(play).seesTimes("fetch starts", 1);
    if (play.scenario().fetch().fails()) {
      assertThat(play).about("refresh").rejectsWith(play.errorOf("fetch"));
    } else {
      assertThat(play)
          .about("refresh")
          .fulfilsWith(play.textOf(play.scenario().text(), 0))
          .hasNoFault(Texts.NULL_AS_TEXT);
    }
  }

  @Override
  protected List<MissingFinallyScenario> ordinary() {
    return List.of(
        new MissingFinallyScenario(failsAfter(20)),
        new MissingFinallyScenario(succeedsAfter(20)),
        new MissingFinallyScenario(failsAfter(70)),
        new MissingFinallyScenario(succeedsAtOnce()),
        new MissingFinallyScenario(failsAtOnce()));
  }

  @Override
  protected Stream<MissingFinallyScenario> small() {
    Stream<MissingFinallyScenario> plain =
        Stream.of(
                succeedsAtOnce(), failsAtOnce(), succeedsAfter(0), succeedsAfter(5), failsAfter(5))
            .flatMap(
                job ->
                    allLists(0, 2, List.of(succeedsAfter(5), failsAfter(5)))
                        .map(earlier -> new MissingFinallyScenario(job, earlier)));
    Stream<MissingFinallyScenario> texts =
        Texts.AWKWARD.stream()
            .map(
                text ->
                    new MissingFinallyScenario(succeedsAfter(5), List.of(), Spacing.APART, text));
    Stream<MissingFinallyScenario> chained =
        Stream.of(succeedsAfter(5), failsAfter(5), succeedsAtOnce())
            .map(
                earlier ->
                    new MissingFinallyScenario(
                        succeedsAfter(5), listOf(earlier), Spacing.CHAINED, "3 new mails"));
    return Stream.of(plain, texts, chained).flatMap(scenarios -> scenarios);
  }
}
