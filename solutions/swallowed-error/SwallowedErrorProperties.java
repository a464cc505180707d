package sixphase.hidden.swallowederror;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;
import sixphase.scenarios.swallowederror.SwallowedErrorScenario;

class SwallowedErrorProperties extends HiddenProperties<SwallowedErrorScenario> {
  @Property
  @Rule(value = "failure", points = 2, headline = true)
  void rejects(@ForAll(PLAYS) Play<SwallowedErrorScenario> play) {
    if (play.scenario().charge().fails()) {
      assertThat(play).about("pay").rejects().seesInOrder("charge fails", "pay rejects");
    }
  }

  @Property
  @Rule(value = "same-error", points = 2, needs = "failure")
  void passesTheErrorOn(@ForAll(PLAYS) Play<SwallowedErrorScenario> play) {
    if (play.scenario().charge().fails()) {
      assertThat(play).about("pay").rejectsWith(play.errorOf("charge")).leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "logged", points = 2, needs = "failure")
  void logsTheError(@ForAll(PLAYS) Play<SwallowedErrorScenario> play) {
    if (play.scenario().charge().fails()) {
      assertThat(play)
          .seesTimes("error log gets", 1)
          .seesWith("error log gets", play.errorOf("charge"));
    }
  }

  @Property
  @Rule(value = "receipt", points = 2, needs = "failure")
  void givesTheReceipt(@ForAll(PLAYS) Play<SwallowedErrorScenario> play) {
    if (play.scenario().charge().succeeds()) {
      assertThat(play)
          .about("pay")
          .fulfilsWith(play.textOf(play.scenario().text(), 0))
          .hasNoFault(Texts.NULL_AS_TEXT)
          .neverSees("error log gets")
          .leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "once", points = 2, needs = "failure")
  void chargesOnce(@ForAll(PLAYS) Play<SwallowedErrorScenario> play) {
    assertThat(play).seesTimes("charge starts", 1);
  }

  @Override
  protected List<SwallowedErrorScenario> ordinary() {
    return List.of(
        new SwallowedErrorScenario(failsAfter(20)),
        new SwallowedErrorScenario(succeedsAfter(20)),
        new SwallowedErrorScenario(succeedsAtOnce()),
        new SwallowedErrorScenario(failsAtOnce()));
  }

  @Override
  protected Stream<SwallowedErrorScenario> small() {
    Stream<SwallowedErrorScenario> plain =
        Stream.of(
                succeedsAtOnce(), failsAtOnce(), succeedsAfter(0), succeedsAfter(5), failsAfter(5))
            .flatMap(
                job ->
                    allLists(0, 2, List.of(succeedsAfter(5), failsAfter(5), succeedsAfter(150)))
                        .map(earlier -> new SwallowedErrorScenario(job, earlier)));
    Stream<SwallowedErrorScenario> texts =
        Texts.AWKWARD.stream()
            .map(
                text ->
                    new SwallowedErrorScenario(succeedsAfter(5), List.of(), Spacing.APART, text));
    // Not after a failure: its error may be logged late, and would be taken for the next call's.
    Stream<SwallowedErrorScenario> chained =
        Stream.of(succeedsAfter(5), succeedsAtOnce())
            .map(
                earlier ->
                    new SwallowedErrorScenario(
                        failsAfter(5), listOf(earlier), Spacing.CHAINED, "receipt 7"));
    Stream<SwallowedErrorScenario> overlapping =
        Stream.of(succeedsAfter(5), failsAfter(5))
            .map(
                job ->
                    new SwallowedErrorScenario(job, listOf(job), Spacing.OVERLAPPING, "receipt 7"));
    return Stream.of(plain, texts, chained, overlapping).flatMap(scenarios -> scenarios);
  }
}
