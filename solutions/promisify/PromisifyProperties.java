package sixphase.hidden.promisify;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.kit.Moment;
import sixphase.kit.RunAssert;
import sixphase.scenarios.promisify.PromisifyScenario;
import sixphase.scenarios.promisify.PromisifyScenario.Gives;
import sixphase.scenarios.promisify.PromisifyScenario.Read;
import sixphase.scenarios.promisify.PromisifyScenario.Reply;

class PromisifyProperties extends HiddenProperties<PromisifyScenario> {
  private static final int EARLY = PromisifyScenario.EARLY;

  @Property
  @Rule(value = "value", points = 2)
  void fulfilsWithTheValue(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAloneAndLate(play, Gives.VALUE);
  }

  @Property
  @Rule(value = "each-call", points = 2, restates = true, needs = "value")
  void treatsEachCallOnItsOwn(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertThat(play).neverSees("read that nobody asked for starts");
    int calls = run(play).calls().size();
    for (int i = 0; i < calls; i++) {
      assertThat(play).seesAtOnce("call " + i + " starts", "read " + i + " starts");
      if (calls > 1) {
        assertFirstOutcomeCounts(play, i);
      }
    }
  }

  @Property
  @Rule(value = "error", points = 3, needs = "value", headline = true)
  void rejectsWithTheError(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAloneAndLate(play, Gives.ERROR);
    assertAloneAndLate(play, Gives.ERROR_AND_VALUE);
  }

  @Property
  @Rule(value = "null-value", points = 1, needs = "value")
  void takesNullAsAValue(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAloneAndLate(play, Gives.NULL);
  }

  @Property
  @Rule(value = "early", points = 1, needs = "value")
  void takesAnEarlyCallback(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAlone(play, read -> outcomes(read) == 1 && !read.throwsError() && isEarly(read));
  }

  @Property
  @Rule(value = "throw", points = 2, needs = "value")
  void turnsAThrowIntoARejection(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAlone(play, read -> read.throwsError() && !isEarly(read));
  }

  @Property
  @Rule(value = "once", points = 1, restates = true, needs = "value")
  void settlesOnce(@ForAll(PLAYS) Play<PromisifyScenario> play) {
    assertAlone(play, read -> outcomes(read) > 1 && (isEarly(read) || !read.throwsError()));
    assertThat(play).leavesNothingBehind();
  }

  @Override
  protected List<PromisifyScenario> ordinary() {
    return List.of(
        one(false, new Reply(Gives.VALUE, 1)),
        one(false, new Reply(Gives.ERROR, 2)),
        one(false, new Reply(Gives.NULL, 1)),
        one(false, new Reply(Gives.VALUE, EARLY)),
        one(true),
        one(false, new Reply(Gives.VALUE, 1), new Reply(Gives.ERROR, 2)),
        new PromisifyScenario(listOf(read("a.txt", Gives.VALUE, 3), read("b.txt", Gives.VALUE, 1))),
        new PromisifyScenario(
            listOf(read("a.txt", Gives.VALUE, 1), read("a.txt", Gives.VALUE, 1))));
  }

  /** One read with up to two replies of any kind, with or without a throw; and two plain reads. */
  @Override
  protected Stream<PromisifyScenario> small() {
    List<Reply> replies = new ArrayList<>();
    List<Read> reads = new ArrayList<>(List.of(new Read("a.txt", List.of(), true)));
    for (Gives gives : Gives.values()) {
      for (int ms : new int[] {EARLY, 1}) {
        replies.add(new Reply(gives, ms));
        reads.add(read("a.txt", gives, ms));
      }
    }
    Stream<PromisifyScenario> single =
        allLists(1, 2, replies)
            .filter(list -> list.size() == 1 || list.get(0).gives() != Gives.ERROR_AND_VALUE)
            .filter(list -> list.get(0).ms() <= list.get(list.size() - 1).ms())
            .flatMap(list -> Stream.of(false, true).map(t -> one(t, list.toArray(Reply[]::new))))
            .filter(
                one ->
                    !one.reads().get(0).throwsError()
                        || one.reads().get(0).replies().get(0).gives() != Gives.ERROR_AND_VALUE);
    return Stream.of(
            single,
            allLists(2, 2, reads).map(PromisifyScenario::new),
            Stream.of(one(false, new Reply(Gives.VALUE, 4_000_000))))
        .flatMap(scenarios -> scenarios);
  }

  @Override
  protected Arbitrary<PromisifyScenario> random() {
    return Combinators.combine(
            Arbitraries.of("a.txt", "b.txt"), Arbitraries.of(Gives.class), between(EARLY, 3))
        .as(PromisifyProperties::read)
        .list()
        .ofMinSize(1)
        .ofMaxSize(6)
        .map(PromisifyScenario::new);
  }

  @Override
  protected List<Large<PromisifyScenario>> large() {
    return List.of(
        new Large<>(
            1_030, "calls", n -> new PromisifyScenario(repeat(n, read("a.txt", Gives.VALUE, 1)))));
  }

  private void assertAloneAndLate(Play<PromisifyScenario> play, Gives gives) {
    assertAlone(
        play,
        read ->
            outcomes(read) == 1
                && !read.throwsError()
                && !isEarly(read)
                && read.replies().get(0).gives() == gives);
  }

  /** With several calls, "each-call" judges the outcomes. */
  private void assertAlone(Play<PromisifyScenario> play, Predicate<Read> isForThisRule) {
    if (run(play).calls().size() < 2 && isForThisRule.test(play.scenario().reads().get(0))) {
      assertFirstOutcomeCounts(play, 0);
    }
  }

  private void assertFirstOutcomeCounts(Play<PromisifyScenario> play, int number) {
    String ends = "read " + number + " ends";
    RunAssert check = assertThat(play).about("call " + number).endsAtOnceLike(ends);
    Moment first = run(play).first(ends).orElseThrow();
    if (first.errors().isEmpty()) {
      check.fulfilsWith(first.detail());
    } else {
      check.rejectsWith(first.errors().get(0));
    }
  }

  private static int outcomes(Read read) {
    return read.replies().size() + (read.throwsError() ? 1 : 0);
  }

  private static boolean isEarly(Read read) {
    return read.replies().stream().anyMatch(reply -> reply.ms() == EARLY);
  }

  private static Read read(String file, Gives gives, int ms) {
    return new Read(file, List.of(new Reply(gives, ms)), false);
  }

  private static PromisifyScenario one(boolean throwsError, Reply... replies) {
    return new PromisifyScenario(List.of(new Read("notes.txt", List.of(replies), throwsError)));
  }
}
