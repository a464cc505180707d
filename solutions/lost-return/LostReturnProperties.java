package sixphase.hidden.lostreturn;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Job;
import sixphase.scenarios.lostreturn.LostReturnScenario;
import sixphase.scenarios.shared.Calls.Spacing;
import sixphase.scenarios.shared.Texts;

class LostReturnProperties extends HiddenProperties<LostReturnScenario> {
  @Property
  @Rule(value = "waits", points = 4, headline = true)
  void waitsForTheLastMail(@ForAll(PLAYS) Play<LostReturnScenario> play) {
    List<Job> sends = play.scenario().sends();
    if (sends.stream().allMatch(Job::succeeds)) {
      assertThat(play)
          .about("sendAll")
          .fulfils()
          .seesTimesBefore("sendAll fulfils", "mail * succeeds", sends.size());
    }
  }

  @Property
  @Rule(value = "in-turn", points = 3, needs = "waits", headline = true)
  void sendsEachMailInTurn(@ForAll(PLAYS) Play<LostReturnScenario> play) {
    List<Job> sends = play.scenario().sends();
    assertThat(play).startsInOrder("mail").hasAtMostInFlight("mail", 1);
    if (sends.stream().allMatch(Job::succeeds)) {
      assertThat(play).seesTimes("mail * starts", sends.size()).leavesNothingBehind();
    }
  }

  @Property
  @Rule(value = "failure", points = 3, needs = "waits")
  void stopsAtAFailure(@ForAll(PLAYS) Play<LostReturnScenario> play) {
    List<Job> sends = play.scenario().sends();
    int sent = (int) sends.stream().takeWhile(Job::succeeds).count();
    if (sent < sends.size()) {
      assertThat(play)
          .about("sendAll")
          .rejectsWith(play.errorOf("mail " + sent))
          .seesNothingAfter("mail " + sent + " fails", "mail * starts")
          .leavesNothingBehind();
    }
  }

  @Override
  protected List<LostReturnScenario> ordinary() {
    return List.of(
        new LostReturnScenario(listOf(succeedsAfter(10), succeedsAfter(5))),
        new LostReturnScenario(listOf(succeedsAfter(10), failsAfter(5), succeedsAfter(5))),
        new LostReturnScenario(listOf(succeedsAtOnce(), succeedsAtOnce())),
        new LostReturnScenario(listOf(succeedsAtOnce(), failsAtOnce(), succeedsAtOnce())));
  }

  @Override
  protected Stream<LostReturnScenario> small() {
    Stream<LostReturnScenario> plain =
        Stream.concat(
            allLists(
                    0, 3, List.of(succeedsAtOnce(), succeedsAfter(1), failsAtOnce(), failsAfter(1)))
                .map(LostReturnScenario::new),
            allLists(1, 2, List.of(succeedsAfter(5), failsAfter(5)))
                .flatMap(
                    earlier ->
                        ordinary().stream()
                            .map(usual -> new LostReturnScenario(usual.sends(), earlier))));
    Stream<LostReturnScenario> texts =
        Stream.concat(Texts.AWKWARD.stream().map(List::of), Texts.LOOKALIKES.stream())
            .map(
                mails ->
                    new LostReturnScenario(
                        Collections.nCopies(2, succeedsAfter(1)), List.of(), Spacing.APART, mails));
    Stream<LostReturnScenario> repeats =
        Stream.of(
            new LostReturnScenario(
                Collections.nCopies(3, succeedsAfter(1)),
                List.of(),
                Spacing.APART,
                List.of("a", "a", "b")),
            new LostReturnScenario(
                Collections.nCopies(5, succeedsAfter(1)),
                List.of(),
                Spacing.APART,
                listOf("a", "b", "a", "a", "a")));
    Stream<LostReturnScenario> chained =
        Stream.of(succeedsAfter(5), failsAfter(5), succeedsAtOnce())
            .map(
                earlier ->
                    new LostReturnScenario(
                        Collections.nCopies(2, succeedsAfter(1)),
                        listOf(earlier),
                        Spacing.CHAINED,
                        List.of()));
    return Stream.of(plain, texts, repeats, chained).flatMap(scenarios -> scenarios);
  }

  @Override
  protected List<Large<LostReturnScenario>> large() {
    return List.of(
        new Large<>(
            1_000,
            "mails",
            size -> new LostReturnScenario(Collections.nCopies(size, succeedsAfter(1)))),
        new Large<>(
            1_000,
            "mails behind a failure",
            size ->
                new LostReturnScenario(
                    prepend(failsAfter(1), Collections.nCopies(size, succeedsAfter(1))))));
  }
}
