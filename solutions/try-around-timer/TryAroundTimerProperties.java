package sixphase.hidden.tryaroundtimer;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;
import sixphase.scenarios.tryaroundtimer.TryAroundTimerScenario;

class TryAroundTimerProperties extends HiddenProperties<TryAroundTimerScenario> {
  @Property
  @Rule(value = "caught", points = 4, headline = true)
  void keepsTheErrorFromTheLoop(@ForAll(PLAYS) Play<TryAroundTimerScenario> play) {
    if (play.scenario().isMalformed()) {
      assertThat(play).sees("program goes on");
    }
  }

  @Property
  @Rule(value = "failure", points = 2, needs = "caught", headline = true)
  void turnsAThrowIntoARejection(@ForAll(PLAYS) Play<TryAroundTimerScenario> play) {
    if (play.scenario().isMalformed()) {
      assertThat(play).about("preview").rejectsWith(play.errorOf("render")).leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "on-time", points = 2, needs = "caught")
  void rendersOnceAfterThePause(@ForAll(PLAYS) Play<TryAroundTimerScenario> play) {
    assertThat(play)
        .seesLater("preview starts", play.scenario().ms(), "render starts")
        .seesTimes("render starts", 1);
  }

  @Property
  @Rule(value = "html", points = 2, needs = "caught")
  void givesTheHtml(@ForAll(PLAYS) Play<TryAroundTimerScenario> play) {
    if (!play.scenario().isMalformed()) {
      assertThat(play)
          .about("preview")
          .fulfilsWith(play.textOf(play.scenario().text(), 0))
          .hasNoFault(Texts.NULL_AS_TEXT)
          .leavesNothingBehind();
    }
  }

  @Override
  protected List<TryAroundTimerScenario> ordinary() {
    return List.of(
        new TryAroundTimerScenario(30, true),
        new TryAroundTimerScenario(30, false),
        new TryAroundTimerScenario(1, false));
  }

  @Override
  protected Stream<TryAroundTimerScenario> small() {
    Stream<TryAroundTimerScenario> plain =
        Stream.of(true, false)
            .flatMap(
                isMalformed ->
                    Stream.concat(
                        Stream.of(new TryAroundTimerScenario(Integer.MAX_VALUE, isMalformed)),
                        allLists(0, 2, List.of(succeedsAtOnce(), throwsAtOnce()))
                            .map(earlier -> new TryAroundTimerScenario(1, isMalformed, earlier))));
    Stream<TryAroundTimerScenario> texts =
        Texts.AWKWARD.stream()
            .map(text -> new TryAroundTimerScenario(5, false, List.of(), Spacing.APART, text));
    Stream<TryAroundTimerScenario> chained =
        Stream.of(succeedsAtOnce(), throwsAtOnce())
            .map(
                earlier ->
                    new TryAroundTimerScenario(
                        5, false, listOf(earlier), Spacing.CHAINED, "the HTML"));
    Stream<TryAroundTimerScenario> overlapping =
        Stream.of(succeedsAtOnce(), throwsAtOnce())
            .map(
                job ->
                    new TryAroundTimerScenario(
                        5, job.fails(), listOf(job), Spacing.OVERLAPPING, "the HTML"));
    return Stream.of(plain, texts, chained, overlapping).flatMap(scenarios -> scenarios);
  }
}
