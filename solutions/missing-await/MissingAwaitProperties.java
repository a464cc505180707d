package sixphase.hidden.missingawait;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.missingawait.MissingAwaitScenario;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

class MissingAwaitProperties extends HiddenProperties<MissingAwaitScenario> {
  @Property
  @Rule(value = "waits", points = 3, headline = true)
  void waitsForTheServer(@ForAll(PLAYS) Play<MissingAwaitScenario> play) {
    if (play.scenario().store().succeeds()) {
      assertThat(play).seesInOrder("store succeeds", "save fulfils");
    }
  }

  @Property
  @Rule(value = "saved", points = 1, needs = "waits")
  void saysSoStraightAway(@ForAll(PLAYS) Play<MissingAwaitScenario> play) {
    if (play.scenario().store().succeeds()) {
      assertThat(play)
          .about("save")
          .fulfilsWith("Saved")
          .seesAtOnce("store succeeds", "save fulfils")
          .leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "once", points = 3, needs = "waits")
  void storesTheNoteOnce(@ForAll(PLAYS) Play<MissingAwaitScenario> play) {
    assertThat(play)
        .seesTimes("store starts", 1)
        .seesWith("server gets", play.textOf(play.scenario().text(), 0))
        .hasNoFault(Texts.NULL_AS_TEXT);
  }

  @Property
  @Rule(value = "failure", points = 3, needs = "waits")
  void passesTheErrorOn(@ForAll(PLAYS) Play<MissingAwaitScenario> play) {
    if (play.scenario().store().fails()) {
      assertThat(play).about("save").rejectsWith(play.errorOf("store")).leavesNothingBehind();
    }
  }

  @Override
  protected List<MissingAwaitScenario> ordinary() {
    return List.of(
        new MissingAwaitScenario(succeedsAfter(50)),
        new MissingAwaitScenario(succeedsAfter(3)),
        new MissingAwaitScenario(failsAfter(20)),
        new MissingAwaitScenario(succeedsAfter(700)),
        new MissingAwaitScenario(succeedsAtOnce()),
        new MissingAwaitScenario(failsAtOnce()));
  }

  @Override
  protected Stream<MissingAwaitScenario> small() {
    Stream<MissingAwaitScenario> plain =
        Stream.of(
                succeedsAtOnce(), failsAtOnce(), succeedsAfter(0), succeedsAfter(5), failsAfter(5))
            .flatMap(
                job ->
                    allLists(0, 2, List.of(succeedsAfter(5), failsAfter(5)))
                        .map(earlier -> new MissingAwaitScenario(job, earlier)));
    Stream<MissingAwaitScenario> texts =
        Texts.AWKWARD.stream()
            .map(
                text -> new MissingAwaitScenario(succeedsAfter(5), List.of(), Spacing.APART, text));
    Stream<MissingAwaitScenario> chained =
        Stream.of(succeedsAfter(5), failsAfter(5), succeedsAtOnce())
            .map(
                earlier ->
                    new MissingAwaitScenario(
                        succeedsAfter(5), listOf(earlier), Spacing.CHAINED, "buy milk"));
    Stream<MissingAwaitScenario> overlapping =
        Stream.of(succeedsAfter(5), failsAfter(5))
            .map(
                job -> new MissingAwaitScenario(job, listOf(job), Spacing.OVERLAPPING, "buy milk"));
    return Stream.of(plain, texts, chained, overlapping).flatMap(scenarios -> scenarios);
  }
}
