package sixphase.hidden.idlequeue;

import static sixphase.scenarios.idlequeue.IdleQueueScenario.EXTRA_UPDATE;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.NO_TIME;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.RESTLESS;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.WASTE;
import static sixphase.scenarios.idlequeue.IdleQueueScenario.WRONG_COUNT;

import java.util.ArrayList;
import java.util.List;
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
import sixphase.scenarios.idlequeue.IdleQueueScenario;
import sixphase.scenarios.idlequeue.IdleQueueScenario.Chore;

class IdleQueueProperties extends HiddenProperties<IdleQueueScenario> {
  private static final String ADDED = "job * is added";

  @Property
  @Rule(value = "in-order", points = 2)
  void runsEachJobOnceInOrder(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play) && isOneBatch(play)) {
      assertRunsInOrder(play);
    }
  }

  @Property
  @Rule(value = "any-time", points = 2, needs = "in-order")
  void takesJobsAtAnyTime(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play) && !isOneBatch(play)) {
      assertRunsInOrder(play);
    }
  }

  @Property
  @Rule(value = "deadline", points = 3, needs = "in-order", headline = true)
  void keepsToTheDeadline(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play)) {
      assertThat(play).hasNoFault(NO_TIME);
    }
  }

  @Property
  @Rule(
      value = "no-waste",
      points = 1,
      needs = {"in-order", "deadline"})
  void usesTheIdleTime(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play) && !hasASecondQueue(play)) {
      assertThat(play).hasNoFault(WASTE);
    }
  }

  @Property
  @Rule(value = "once-a-frame", points = 2, needs = "in-order")
  void updatesOnceAFrame(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play)) {
      assertThat(play).hasNoFault(EXTRA_UPDATE).given("job * starts").sees("progress is shown");
    }
  }

  @Property
  @Rule(value = "progress", points = 2, needs = "in-order")
  void showsTheCountInTheNextFrame(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play)) {
      assertThat(play).hasNoFault(WRONG_COUNT);
    }
  }

  @Property
  @Rule(value = "rest", points = 1, needs = "in-order")
  void goesQuiet(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (isModern(play) && !hasASecondQueue(play)) {
      assertThat(play).hasNoFault(RESTLESS);
    }
  }

  @Property
  @Rule(value = "fallback", points = 3, restates = true, needs = "in-order")
  void fallsBackToTimers(@ForAll(PLAYS) Play<IdleQueueScenario> play) {
    if (!isModern(play)) {
      assertThat(play).hasNoFault(NO_TIME).hasNoFault(EXTRA_UPDATE).hasNoFault(WRONG_COUNT);
      assertRunsInOrder(play);
      if (!hasASecondQueue(play)) {
        assertThat(play).hasNoFault(RESTLESS);
      }
    }
  }

  @Override
  protected List<IdleQueueScenario> ordinary() {
    return List.of(
        batch(true, 2, 1),
        batch(true, 9, 4),
        queue(true, new Chore(0, 9, false), new Chore(0, 1, false), new Chore(0, 1, false)),
        queue(true, new Chore(0, 1, true)),
        queue(true, new Chore(0, 1, false), new Chore(40, 1, false)),
        batch(false, 4, 3));
  }

  /** One of them keeps the browser from ever being idle for more than a minute. */
  @Override
  protected List<IdleQueueScenario> secondCalls() {
    List<IdleQueueScenario> others = new ArrayList<>(ordinary());
    others.add(0, batch(true, 1, 61_000));
    return others;
  }

  /** Its page is painted 60 times a second, even while nothing else happens. */
  @Override
  protected List<Integer> stretches() {
    return List.of(401);
  }

  /** Both kinds of browser, with up to two jobs that come and last in one of twelve ways. */
  @Override
  protected Stream<IdleQueueScenario> small() {
    List<Chore> chores = new ArrayList<>();
    for (int at : new int[] {0, 3, 16}) {
      IntStream.of(0, 5, 16).forEach(ms -> chores.add(new Chore(at, ms, false)));
      chores.add(new Chore(at, 5, true));
    }
    List<IdleQueueScenario> all = new ArrayList<>();
    for (boolean idle : new boolean[] {true, false}) {
      allLists(1, 2, chores)
          .filter(list -> list.get(0).addedAt() <= list.get(list.size() - 1).addedAt())
          .forEach(list -> all.add(new IdleQueueScenario(idle, list)));
      all.addAll(
          List.of(
              batch(idle, 2, 11),
              batch(idle, 3, 40),
              batch(idle, 3, 70_000),
              batch(idle, 40, 1),
              new IdleQueueScenario(idle, repeat(4, new Chore(0, 10, false)), false),
              queue(
                  idle,
                  new Chore(0, 40, false),
                  new Chore(0, 1, false),
                  new Chore(0, 1, false),
                  new Chore(0, 1, false)),
              new IdleQueueScenario(idle, repeat(4, new Chore(12, 10, false)), false),
              queue(idle, new Chore(0, 16, true)),
              queue(idle, new Chore(300, 1, false)),
              queue(idle, new Chore(0, 1, true), new Chore(0, 1, false)),
              queue(idle, new Chore(0, 1, false), new Chore(3, 1, false), new Chore(6, 1, false)),
              queue(
                  idle,
                  new Chore(0, 1, false),
                  new Chore(150, 1, false),
                  new Chore(1_500, 1, false)),
              queue(
                  idle,
                  new Chore(15, 1, false),
                  new Chore(15, 1, false),
                  new Chore(16, 1, false))));
    }
    return all.stream();
  }

  @Override
  protected Arbitrary<IdleQueueScenario> random() {
    Arbitrary<Chore> chores =
        Combinators.combine(
                Arbitraries.of(0, 0, 0, 3, 15, 16, 17, 40),
                between(0, 9),
                Arbitraries.of(false, true))
            .as(Chore::new);
    return Combinators.combine(
            Arbitraries.of(true, false), chores.list().ofMinSize(1).ofMaxSize(10))
        .as(IdleQueueScenario::new);
  }

  @Override
  protected List<Large<IdleQueueScenario>> large() {
    return List.of(
        new Large<>(1_100, "jobs", n -> batch(true, n, 0)),
        new Large<>(300, "jobs", n -> batch(true, n, 4)),
        new Large<>(
            60,
            "jobs, short ones after long ones",
            n ->
                new IdleQueueScenario(
                    true,
                    IntStream.range(0, n)
                        .mapToObj(i -> new Chore(0, i < n / 3 ? 20 : 1, false))
                        .toList())),
        new Large<>(300, "jobs", n -> batch(false, n, 1)));
  }

  private void assertRunsInOrder(Play<IdleQueueScenario> play) {
    assertThat(play)
        .startsInOrder("job")
        .seesTimes(
            "job * starts", Math.max(run(play).all(ADDED).size(), play.scenario().chores().size()));
  }

  private static boolean isOneBatch(Play<IdleQueueScenario> play) {
    return play.scenario().chores().stream()
            .allMatch(chore -> chore.addedAt() == 0 && !chore.addsAnother())
        && play.twists().stream().noneMatch(Interruption.class::isInstance);
  }

  /** It takes its share of the idle time, and asks for callbacks of its own. */
  private static boolean hasASecondQueue(Play<IdleQueueScenario> play) {
    return play.overlaps();
  }

  private static boolean isModern(Play<IdleQueueScenario> play) {
    return play.scenario().hasIdleCallbacks();
  }

  private static IdleQueueScenario batch(boolean idle, int jobs, int ms) {
    return new IdleQueueScenario(idle, repeat(jobs, new Chore(0, ms, false)));
  }

  private static IdleQueueScenario queue(boolean idle, Chore... chores) {
    return new IdleQueueScenario(idle, List.of(chores));
  }
}
