package sixphase.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sixphase.kit.HouseRules.CalledFrom;
import sixphase.kit.HouseRules.CalledInside;
import sixphase.kit.HouseRules.EarlierCalls;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.HouseRules.Inputs;
import sixphase.kit.HouseRules.Interruption;
import sixphase.kit.HouseRules.SameArguments;
import sixphase.kit.HouseRules.SameMacrotask;
import sixphase.kit.HouseRules.SecondCall;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Run.Reach;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/** Lists the twists that can make a difference to a scenario, given what its plain run reached. */
final class Twists<S extends Scenario<?>> {
  /** An answer's longest chain from a task's end to its reaction is rarely longer. */
  private static final int MOST_MICROTASKS = 5;

  /** Beside a longer run, a second call that ticks would use up the budget. */
  private static final long LONG_MS = 200_000;

  private static final int WITH_A_HISTORY = 2;
  private static final int EARLIER_CALLS = 11;
  private static final int DEEPEST_NESTING = 3;
  private static final int MOST_ARGUMENTS = 3;
  private static final int CROWD = 7;
  private static final int MORE_SECOND_CALLS = 4;
  private static final List<Integer> OVERLAPS = List.of(0, 1, -1, 2);

  /** Two calls that go in step show a field that holds a value for a microtask or two. */
  private static final List<Twist> IN_STEP =
      List.of(new SameMacrotask(0, false), new SameMacrotask(0, true), new SameMacrotask(1, false));

  private static final List<CalledFrom> BROWSER_PLACES =
      List.of(
          CalledFrom.IO,
          CalledFrom.TIMER,
          CalledFrom.NESTED_TIMER,
          CalledFrom.MICROTASK,
          CalledFrom.OLD_PROCESS,
          CalledFrom.FRAME,
          CalledFrom.IDLE_CALLBACK);
  private static final List<CalledFrom> NODE_PLACES =
      Arrays.stream(CalledFrom.values())
          .filter(place -> place.compareTo(CalledFrom.NESTED_TIMER) < 0)
          .toList();

  /** One for each way in which the world can be rude. A slip rarely shows under two of them. */
  enum Kind {
    VALUES,
    ERRORS,
    SECOND_CALL,
    PLACE,
    INTERRUPTION,
    SAME_MACROTASK
  }

  private final HiddenProperties<S> properties;
  private final List<S> secondCalls;
  private final List<S> withAHistory;

  Twists(HiddenProperties<S> properties, List<S> ordinary) {
    this.withAHistory = ordinary.subList(0, Math.min(WITH_A_HISTORY, ordinary.size()));
    this.properties = properties;
    this.secondCalls = properties.secondCalls();
  }

  /** The scenario once with each twist of one kind. */
  List<Play<S>> each(Kind kind, S scenario, Reach reach) {
    List<List<Twist>> sets = new ArrayList<>();
    allowed(kind, scenario, reach).forEach(twist -> sets.add(List.of(twist)));
    if (kind == Kind.SECOND_CALL && scenario.horizon() <= LONG_MS) {
      sets.add(crowd(false));
      if (reach.signal()) {
        sets.add(crowd(true));
      }
    }
    if (kind == Kind.SECOND_CALL && reach.errors() && scenario.horizon() <= LONG_MS) {
      sets.add(List.of(longBefore(scenario, 0, false), Failures.SHARED));
    }
    if (kind == Kind.SECOND_CALL && reach.memory() && secondCalls.contains(scenario)) {
      IN_STEP.forEach(together -> sets.add(List.of(new SecondCall(scenario, 0, false), together)));
    }
    // These are slow to play, so only the first ordinary scenarios get them.
    if (kind == Kind.SECOND_CALL && withAHistory.contains(scenario)) {
      secondCalls.forEach(other -> sets.add(List.of(new CalledInside(other))));
      sets.add(Collections.nCopies(DEEPEST_NESTING, new CalledInside(scenario)));
      sets.addAll(reach.memory() ? histories() : List.of());
    }
    return plays(scenario, sets);
  }

  /**
   * The scenario with the twists that most often show a slip, and with a few picked by chance. The
   * same {@code seed} picks the same ones.
   */
  List<Play<S>> some(S scenario, Reach reach, long seed, boolean isTiny) {
    Random random = new Random(seed);
    List<List<Twist>> sets = new ArrayList<>();
    if (reach.ties()) {
      Twist together = new SameMacrotask(0, false);
      sets.add(reach.values() ? List.of(together, Values.SAME) : List.of(together));
      sets.add(pick(Kind.SAME_MACROTASK, scenario, reach, random));
    }
    if (isTiny && reach.values()) {
      sets.add(List.of(Values.NULL));
    }
    if (reach.memory() && reach.errors()) {
      sets.add(List.of(Failures.SHARED));
    }
    // An answer is most open to surprise while it is still setting itself up.
    for (String event : whileSettingUp(reach.openings())) {
      reach.mayHappen().forEach(what -> sets.add(List.of(new Interruption(what, event, 0))));
    }
    Kind supplies = random.nextBoolean() ? Kind.VALUES : Kind.ERRORS;
    Kind timing = List.of(Kind.SECOND_CALL, Kind.PLACE, Kind.INTERRUPTION).get(random.nextInt(3));
    List<Twist> mixed = new ArrayList<>(pick(supplies, scenario, reach, random));
    mixed.addAll(pick(timing, scenario, reach, random));
    sets.add(mixed);
    for (int i = 0; i < MORE_SECOND_CALLS && reach.memory(); i++) {
      sets.add(pick(Kind.SECOND_CALL, scenario, reach, random));
    }
    return plays(scenario, sets);
  }

  /** Code that returns before it has begun any work is still setting up at its second opening. */
  private static List<String> whileSettingUp(List<String> openings) {
    boolean putsWorkOff = !openings.isEmpty() && openings.get(0).endsWith(Stage.RETURNS);
    return openings.subList(0, Math.min(openings.size(), putsWorkOff ? 2 : 1));
  }

  private List<Play<S>> plays(S scenario, List<List<Twist>> sets) {
    return sets.stream()
        .map(set -> set.stream().filter(twist -> !properties.excludes(scenario, twist)).toList())
        .filter(set -> !set.isEmpty())
        .distinct()
        .map(set -> new Play<>(scenario, set))
        .toList();
  }

  /** Each other scenario many times over, and each pair of them. */
  private List<List<Twist>> histories() {
    List<List<Twist>> sets = new ArrayList<>();
    for (S last : secondCalls) {
      sets.add(List.of(new EarlierCalls(last, EARLIER_CALLS)));
      for (S first : secondCalls) {
        sets.add(List.of(longBefore(first, last.horizon(), false), longBefore(last, 0, false)));
      }
    }
    return sets;
  }

  /** It is over {@code gapMs} before the judged call. */
  private static SecondCall longBefore(Scenario<?> other, long gapMs, boolean sharesSignal) {
    int ms = (int) Math.min(other.horizon() + gapMs, Integer.MAX_VALUE);
    return new SecondCall(other, -ms, sharesSignal);
  }

  /** Many calls at about the same time, which end in no tidy order. */
  private List<Twist> crowd(boolean sharesSignal) {
    return IntStream.range(0, Math.min(CROWD, secondCalls.size()))
        .<Twist>mapToObj(i -> new SecondCall(secondCalls.get(i), i % 3 - 1, sharesSignal))
        .toList();
  }

  /** One twist of this kind, if there is any. */
  private List<Twist> pick(Kind kind, S scenario, Reach reach, Random random) {
    List<Twist> allowed = allowed(kind, scenario, reach);
    return allowed.isEmpty() ? List.of() : List.of(allowed.get(random.nextInt(allowed.size())));
  }

  private List<Twist> allowed(Kind kind, S scenario, Reach reach) {
    List<Twist> twists =
        new ArrayList<>(
            switch (kind) {
              case VALUES -> values(reach);
              case ERRORS -> reach.errors() ? List.of(Failures.values()) : List.of();
              case SECOND_CALL -> scenario.horizon() > LONG_MS ? List.of() : secondCalls(reach);
              case PLACE -> reach.browser() ? BROWSER_PLACES : NODE_PLACES;
              case INTERRUPTION -> interruptions(reach);
              case SAME_MACROTASK -> reach.ties() ? sameMacrotask() : List.of();
            });
    twists.removeIf(twist -> properties.excludes(scenario, twist));
    return twists;
  }

  private static List<Twist> values(Reach reach) {
    List<Twist> twists = new ArrayList<>(reach.values() ? List.of(Values.values()) : List.of());
    twists.addAll(reach.inputs() ? List.of(Inputs.values()) : List.of());
    return twists;
  }

  /**
   * Each other scenario comes long before, and at about the same time. One call can reach into
   * another only through the loop, the signal or a field, so code with a field gets many more.
   */
  private List<Twist> secondCalls(Reach reach) {
    List<Twist> twists = new ArrayList<>();
    for (int i = 0; i < secondCalls.size(); i++) {
      S other = secondCalls.get(i);
      if (reach.memory()) {
        twists.add(longBefore(other, 0, false));
        twists.add(new SameArguments(other));
        twists.add(new SameArguments(other, 1 + i % MOST_ARGUMENTS));
        OVERLAPS.forEach(ms -> twists.add(new SecondCall(other, ms, false)));
      } else {
        twists.add(new SecondCall(other, OVERLAPS.get(i % OVERLAPS.size()), false));
      }
      if (reach.signal()) {
        twists.add(longBefore(other, 0, true));
        twists.add(new SecondCall(other, OVERLAPS.get((i + 1) % OVERLAPS.size()), true));
      }
    }
    return twists;
  }

  /** Each kind has its longer waits straight after its shorter ones, which may settle them. */
  private static List<Twist> interruptions(Reach reach) {
    List<Twist> inside = new ArrayList<>();
    List<Twist> later = new ArrayList<>();
    for (String event : reach.openings()) {
      reach.mayHappenInside().forEach(what -> inside.add(new Interruption(what, event, 0)));
    }
    for (String what : reach.mayHappen()) {
      for (String event : reach.openings()) {
        inside.add(new Interruption(what, event, 0));
        for (int microtasks = 1; microtasks <= MOST_MICROTASKS; microtasks++) {
          later.add(new Interruption(what, event, microtasks));
        }
        later.add(new Interruption(what, event, Interruption.NEXT_MACROTASK));
      }
    }
    inside.addAll(later);
    return inside;
  }

  private static List<Twist> sameMacrotask() {
    List<Twist> twists =
        new ArrayList<>(List.of(new SameMacrotask(0, false), new SameMacrotask(0, true)));
    for (boolean reversed : List.of(false, true)) {
      for (int microtasks = 1; microtasks < MOST_MICROTASKS; microtasks++) {
        twists.add(new SameMacrotask(microtasks, reversed));
      }
    }
    return twists;
  }
}
