package sixphase.engine.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sixphase.kit.HouseRules.CalledFrom;
import sixphase.kit.HouseRules.CalledInside;
import sixphase.kit.HouseRules.EarlierCalls;
import sixphase.kit.HouseRules.Failures;
import sixphase.kit.HouseRules.Interruption;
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
  private static final int CROWD = 7;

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
    // These are slow to play, so only the first ordinary scenarios get them.
    if (kind == Kind.SECOND_CALL && withAHistory.contains(scenario)) {
      secondCalls.forEach(other -> sets.add(List.of(new CalledInside(other))));
      if (reach.memory()) {
        secondCalls.forEach(other -> sets.add(List.of(new EarlierCalls(other, EARLIER_CALLS))));
      }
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
    // An answer is most open to surprise while it is still setting itself up.
    for (String what : reach.mayHappen()) {
      if (!what.equals(Stage.CALLED_AGAIN) && !reach.openings().isEmpty()) {
        sets.add(List.of(new Interruption(what, reach.openings().get(0), 0)));
      }
    }
    Kind supplies = random.nextBoolean() ? Kind.VALUES : Kind.ERRORS;
    Kind timing = List.of(Kind.SECOND_CALL, Kind.PLACE, Kind.INTERRUPTION).get(random.nextInt(3));
    List<Twist> mixed = new ArrayList<>(pick(supplies, scenario, reach, random));
    mixed.addAll(pick(timing, scenario, reach, random));
    sets.add(mixed);
    return plays(scenario, sets);
  }

  private List<Play<S>> plays(S scenario, List<List<Twist>> sets) {
    return sets.stream()
        .map(set -> set.stream().filter(twist -> !properties.excludes(scenario, twist)).toList())
        .filter(set -> !set.isEmpty())
        .distinct()
        .map(set -> new Play<>(scenario, set))
        .toList();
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
              case VALUES -> reach.values() ? List.of(Values.values()) : List.of();
              case ERRORS -> reach.errors() ? List.of(Failures.values()) : List.of();
              case SECOND_CALL -> scenario.horizon() > LONG_MS ? List.of() : secondCalls(reach);
              case PLACE -> reach.browser() ? BROWSER_PLACES : NODE_PLACES;
              case INTERRUPTION -> interruptions(reach);
              case SAME_MACROTASK -> reach.ties() ? sameMacrotask() : List.of();
            });
    twists.removeIf(twist -> properties.excludes(scenario, twist));
    return twists;
  }

  /**
   * Each other scenario comes once long before, and once at about the same time. A call that is
   * over can matter only through a field or the signal.
   */
  private List<Twist> secondCalls(Reach reach) {
    List<Twist> twists = new ArrayList<>();
    int[] overlaps = {0, 1, -1, 2};
    for (int i = 0; i < secondCalls.size(); i++) {
      S other = secondCalls.get(i);
      int longBefore = -(int) Math.min(other.horizon(), Integer.MAX_VALUE);
      if (reach.memory()) {
        twists.add(new SecondCall(other, longBefore, false));
      }
      twists.add(new SecondCall(other, overlaps[i % overlaps.length], false));
      if (reach.signal()) {
        twists.add(new SecondCall(other, longBefore, true));
        twists.add(new SecondCall(other, overlaps[(i + 1) % overlaps.length], true));
      }
    }
    return twists;
  }

  /** Each kind has its longer waits straight after its shorter ones, which may settle them. */
  private static List<Twist> interruptions(Reach reach) {
    List<Twist> inside = new ArrayList<>();
    List<Twist> later = new ArrayList<>();
    for (String what : reach.mayHappen()) {
      for (String event : reach.openings()) {
        inside.add(new Interruption(what, event, 0));
        if (!what.equals(Stage.CALLED_AGAIN)) {
          for (int microtasks = 1; microtasks <= MOST_MICROTASKS; microtasks++) {
            later.add(new Interruption(what, event, microtasks));
          }
          later.add(new Interruption(what, event, Interruption.NEXT_MACROTASK));
        }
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
