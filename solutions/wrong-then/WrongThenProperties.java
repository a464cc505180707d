package sixphase.hidden.wrongthen;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;
import sixphase.scenarios.wrongthen.WrongThenScenario;

class WrongThenProperties extends HiddenProperties<WrongThenScenario> {
  @Property
  @Rule(value = "in-order", points = 3, headline = true)
  void takesTheStepsInOrder(@ForAll(PLAYS) Play<WrongThenScenario> play) {
    if (succeeds(play)) {
      assertThat(play)
          .seesInOrder("upload succeeds", "announce starts", "announce succeeds", "post is marked");
    }
  }

  @Property
  @Rule(value = "once", points = 2, needs = "in-order")
  void takesNoStepTwice(@ForAll(PLAYS) Play<WrongThenScenario> play) {
    assertThat(play)
        .seesAtMost("upload starts", 1)
        .seesAtMost("announce starts", 1)
        .seesAtMost("post is marked", 1);
  }

  @Property
  @Rule(value = "address", points = 1, needs = "in-order")
  void announcesTheAddress(@ForAll(PLAYS) Play<WrongThenScenario> play) {
    if (play.scenario().upload().succeeds()) {
      assertThat(play)
          .seesWith("address is given", play.textOf(play.scenario().text(), 0))
          .hasNoFault(Texts.NULL_AS_TEXT);
    }
  }

  @Property
  @Rule(value = "done", points = 1, needs = "in-order")
  void fulfilsAtTheEnd(@ForAll(PLAYS) Play<WrongThenScenario> play) {
    if (succeeds(play)) {
      assertThat(play).seesInOrder("post is marked", "publish fulfils").leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "failure", points = 3, needs = "in-order")
  void stopsAtAFailure(@ForAll(PLAYS) Play<WrongThenScenario> play) {
    if (!succeeds(play)) {
      assertThat(play)
          .about("publish")
          .rejectsWith(play.errorOf(play.scenario().upload().fails() ? "upload" : "announce"))
          .seesOnlyAfter("upload succeeds", "announce starts")
          .neverSees("post is marked")
          .leavesNothingBehind();
    }
  }

  @Override
  protected List<WrongThenScenario> ordinary() {
    return List.of(
        new WrongThenScenario(succeedsAfter(10), succeedsAfter(20)),
        new WrongThenScenario(succeedsAfter(10), failsAfter(20)),
        new WrongThenScenario(failsAfter(10), succeedsAfter(20)),
        new WrongThenScenario(succeedsAtOnce(), succeedsAtOnce()),
        new WrongThenScenario(succeedsAtOnce(), failsAtOnce()),
        new WrongThenScenario(failsAtOnce(), succeedsAtOnce()));
  }

  @Override
  protected Stream<WrongThenScenario> small() {
    Stream<WrongThenScenario> plain =
        allLists(2, 2, List.of(succeedsAtOnce(), succeedsAfter(90), failsAtOnce()))
            .flatMap(
                jobs ->
                    allLists(0, 1, List.of(succeedsAfter(5), failsAfter(5)))
                        .map(earlier -> new WrongThenScenario(jobs.get(0), jobs.get(1), earlier)));
    Stream<WrongThenScenario> texts =
        Texts.AWKWARD.stream()
            .map(
                text ->
                    new WrongThenScenario(
                        succeedsAfter(5), succeedsAfter(5), List.of(), Spacing.APART, text));
    Stream<WrongThenScenario> chained =
        Stream.of(succeedsAfter(5), failsAfter(5), succeedsAtOnce())
            .map(
                earlier ->
                    new WrongThenScenario(
                        succeedsAfter(5),
                        succeedsAfter(5),
                        listOf(earlier),
                        Spacing.CHAINED,
                        "/posts/7"));
    Stream<WrongThenScenario> overlapping =
        Stream.of(succeedsAfter(5), failsAfter(5))
            .map(
                job ->
                    new WrongThenScenario(job, job, listOf(job), Spacing.OVERLAPPING, "/posts/7"));
    return Stream.of(plain, texts, chained, overlapping).flatMap(scenarios -> scenarios);
  }

  private static boolean succeeds(Play<WrongThenScenario> play) {
    return play.scenario().upload().succeeds() && play.scenario().announce().succeeds();
  }
}
