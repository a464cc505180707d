package sixphase.hidden.buildtheloop;

import static sixphase.scenarios.buildtheloop.BuildTheLoopScenario.EXIT;
import static sixphase.scenarios.buildtheloop.BuildTheLoopScenario.ORDER;
import static sixphase.scenarios.buildtheloop.BuildTheLoopScenario.SLEEPS;
import static sixphase.scenarios.buildtheloop.Step.Kind.BUSY;
import static sixphase.scenarios.buildtheloop.Step.Kind.CLEAR;
import static sixphase.scenarios.buildtheloop.Step.Kind.CLOSE;
import static sixphase.scenarios.buildtheloop.Step.Kind.IMMEDIATE;
import static sixphase.scenarios.buildtheloop.Step.Kind.IO;
import static sixphase.scenarios.buildtheloop.Step.Kind.MICROTASK;
import static sixphase.scenarios.buildtheloop.Step.Kind.PENDING;
import static sixphase.scenarios.buildtheloop.Step.Kind.TICK;
import static sixphase.scenarios.buildtheloop.Step.Kind.TIMEOUT;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Shrinkable;
import sixphase.engine.judge.HiddenProperties;
import sixphase.engine.judge.Play;
import sixphase.engine.judge.Rule;
import sixphase.scenarios.buildtheloop.BuildTheLoopScenario;
import sixphase.scenarios.buildtheloop.Step;
import sixphase.scenarios.buildtheloop.Step.Kind;

/** Each rule's programs use as few kinds of step as they can, so one mistake costs few rules. */
class BuildTheLoopProperties extends HiddenProperties<BuildTheLoopScenario> {
  /** Ordinary programs of each family, beside the hard cases. They are the same for every seed. */
  private static final int SAMPLES = 6;

  private static final List<Kind> ALL_BUT_CLEAR =
      Stream.of(Kind.values()).filter(kind -> kind != CLEAR).toList();

  private static final Family TICKS = new Family(1, false, TICK, MICROTASK);
  private static final Family TIMERS = new Family(0, false, TIMEOUT, BUSY);
  private static final Family TIMERS_AND_TICKS = new Family(1, false, TIMEOUT, TICK, MICROTASK);
  private static final Family CLEARS = new Family(1, false, TIMEOUT, CLEAR);
  private static final Family IMMEDIATES = new Family(1, true, IMMEDIATE, TIMEOUT);
  private static final Family SLOW_IMMEDIATES = new Family(1, true, IMMEDIATE, TIMEOUT, BUSY);
  private static final Family WITH_IO = new Family(1, true, IO, IMMEDIATE, TIMEOUT, BUSY);
  private static final Family WITH_PENDING =
      new Family(1, true, PENDING, IO, IMMEDIATE, TIMEOUT, BUSY);
  private static final Family CLOSES = new Family(1, true, CLOSE, IMMEDIATE, TIMEOUT, BUSY);
  private static final List<Family> FAMILIES =
      List.of(
          TICKS,
          TIMERS,
          TIMERS_AND_TICKS,
          CLEARS,
          IMMEDIATES,
          SLOW_IMMEDIATES,
          WITH_IO,
          WITH_PENDING,
          CLOSES);

  @Property
  @Rule(value = "drain", points = 4)
  void drainsAfterTheScript(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (TICKS.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "timers", points = 3)
  void runsTimersWhenDue(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (TIMERS.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "every-callback", points = 2)
  void drainsAfterEachTimer(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (TIMERS_AND_TICKS.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "clear", points = 1)
  void skipsClearedTimers(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (CLEARS.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "exit", points = 1, needs = "clear")
  void returnsAtOnce(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (CLEARS.has(play.scenario())) {
      assertThat(play).hasNoFault(EXIT);
    }
  }

  @Property
  @Rule(value = "check", points = 2)
  void runsImmediatesInBatches(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (IMMEDIATES.has(play.scenario()) || play.scenario().equals(HardCases.IMMEDIATE_THAT_WAITS)) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "timer-turns", points = 2)
  void givesTimersTheirTurns(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (SLOW_IMMEDIATES.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "poll", points = 3)
  void runsFinishedIo(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (WITH_IO.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "sleep", points = 1, needs = "poll")
  void wakesOnlyForWork(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    // The page lets poll wake for a timer that has been cleared.
    if (HardCases.fits(play.scenario().script(), 0, ALL_BUT_CLEAR)) {
      assertThat(play).measuresAtMost(SLEEPS, 1);
    }
  }

  @Property
  @Rule(value = "pending", points = 2)
  void runsPendingAroundPoll(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (WITH_PENDING.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "close", points = 2)
  void closesNewestFirst(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    if (CLOSES.has(play.scenario())) {
      assertThat(play).hasNoFault(ORDER);
    }
  }

  @Property
  @Rule(value = "whole", points = 2)
  void matchesTheReferenceLoop(@ForAll(PLAYS) Play<BuildTheLoopScenario> play) {
    assertThat(play).hasNoFault(ORDER).hasNoFault(EXIT);
  }

  /** The loop under test has a machine of its own, so most twists cannot reach it. */
  @Override
  protected boolean excludes(BuildTheLoopScenario scenario, Twist twist) {
    return !(twist == Values.SAME
        || twist == Values.EQUAL
        || twist == CalledFrom.OLD_PROCESS
        || twist instanceof Interruption
        || (twist instanceof SecondCall second && second.ms() < -2));
  }

  @Override
  protected List<BuildTheLoopScenario> ordinary() {
    return Stream.concat(
            Stream.concat(
                HardCases.within(0, Kind.values()), Stream.of(HardCases.IMMEDIATE_THAT_WAITS)),
            FAMILIES.stream().flatMap(family -> sample(family.programs(), SAMPLES)))
        .distinct()
        .sorted(Comparator.comparingInt(scenario -> scenario.toString().length()))
        .toList();
  }

  @Override
  protected List<BuildTheLoopScenario> secondCalls() {
    return sample(random(), 1).toList();
  }

  @Override
  protected Stream<BuildTheLoopScenario> small() {
    Stream<BuildTheLoopScenario> slow =
        Stream.of(3_600_001, Integer.MAX_VALUE)
            .flatMap(
                ms ->
                    Stream.of(
                        wide(2, i -> Step.timeout("t" + i, ms - i)),
                        wide(2, i -> Step.io("i" + i, ms - i)),
                        program(
                            List.of(
                                Step.timeout("t", ms),
                                Step.timeout("u", ms - 2, Step.timeout("tie", 2)))),
                        wide(2, i -> i == 0 ? Step.io("i", 1) : Step.timeout("t", ms)),
                        wide(
                            1,
                            i -> Step.timeout("t", ms, Step.timeout("u", ms, Step.io("i", 1))))));
    // A tie among timers whose ids cross a power of two, where a hash table starts over.
    Stream<BuildTheLoopScenario> lateTies =
        Stream.of(13, 29, 61)
            .map(before -> wide(before + 5, i -> Step.timeout("t" + i, 1 + Math.min(i, before))));
    Stream<BuildTheLoopScenario> clearedFromAnywhere =
        Stream.of(Kind.values())
            .filter(Kind::hasCallback)
            .map(kind -> new Step(kind, "c", kind.takesTime() ? 1 : 0, List.of(Step.clear("t"))))
            .map(clearing -> wide(2, i -> i == 0 ? Step.timeout("t", 100) : clearing));
    return Stream.of(
            slow,
            clearedFromAnywhere,
            lateTies,
            FAMILIES.stream().flatMap(family -> sample(family.programs(), 25)),
            sample(random(), 150))
        .flatMap(programs -> programs);
  }

  @Override
  protected Arbitrary<BuildTheLoopScenario> random() {
    return Programs.of(0, Kind.values());
  }

  @Override
  protected List<Large<BuildTheLoopScenario>> large() {
    return List.of(
        new Large<>(
            120,
            "timers, some of them cleared",
            n -> program(untidy(n, BuildTheLoopProperties::setOrClear))),
        new Large<>(70, "callbacks queued by one of their kind", BuildTheLoopProperties::broods),
        new Large<>(1_100, "ticks", n -> wide(n, i -> Step.tick("t" + i, Step.microtask("m" + i)))),
        new Large<>(
            1_030, "timers", n -> wide(n, i -> Step.timeout("t" + i, 1, Step.immediate("i" + i)))),
        new Large<>(
            1_030, "immediates", n -> wide(n, i -> Step.immediate("i" + i, Step.close("c" + i)))),
        new Large<>(
            1_030, "I/O callbacks", n -> wide(n, i -> Step.io("i" + i, 1, Step.pending("p" + i)))));
  }

  private static Step setOrClear(int index, Random dice) {
    return index % 3 == 2
        ? Step.clear("t" + dice.nextInt(index))
        : Step.timeout("t" + index, 1 + dice.nextInt(500));
  }

  /** Each queue has been used before it has to grow. */
  private static BuildTheLoopScenario broods(int size) {
    return program(
        Stream.of(TICK, MICROTASK, IMMEDIATE, PENDING, CLOSE)
            .map(
                kind ->
                    new Step(
                        kind,
                        kind.name(),
                        0,
                        IntStream.range(0, size)
                            .mapToObj(i -> new Step(kind, kind.name() + i, 0, List.of()))
                            .toList()))
            .toList());
  }

  private static BuildTheLoopScenario wide(int size, IntFunction<Step> step) {
    return program(IntStream.range(0, size).mapToObj(step).toList());
  }

  private static BuildTheLoopScenario program(List<Step> script) {
    return Reference.scenarioOf(script).orElseThrow();
  }

  private static Stream<BuildTheLoopScenario> sample(
      Arbitrary<BuildTheLoopScenario> programs, int count) {
    return programs.generator(count).stream(new Random(count)).limit(count).map(Shrinkable::value);
  }

  /**
   * The programs that use the first of these kinds of step, and no others than these.
   *
   * @param untied leaves out tied timers, which stage 2 has judged
   */
  private record Family(int shortestMs, boolean untied, List<Kind> kinds) {
    Family(int shortestMs, boolean untied, Kind... kinds) {
      this(shortestMs, untied, List.of(kinds));
    }

    boolean has(BuildTheLoopScenario scenario) {
      return HardCases.fits(scenario.script(), shortestMs, kinds)
          && !HardCases.fits(scenario.script(), shortestMs, kinds.subList(1, kinds.size()))
          && (!untied || Reference.hasNoTies(scenario));
    }

    Arbitrary<BuildTheLoopScenario> programs() {
      return Programs.of(shortestMs, kinds.toArray(Kind[]::new)).filter(this::has);
    }
  }
}
