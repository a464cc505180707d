package sixphase.engine.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Shrinkable;
import sixphase.engine.judge.Finding.Kind;
import sixphase.engine.judge.HiddenProperties.Large;
import sixphase.engine.judge.Referee.Judged;
import sixphase.kit.BrokenRule;
import sixphase.kit.HouseRules.OtherCall;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.Run;
import sixphase.kit.Scenario;

/**
 * Tries one student's class on a suite, from ordinary input outwards. On ordinary input every
 * broken rule counts. Beyond it a run blames only the first thing that went wrong, and each kind of
 * edge is searched only until it shows one new slip.
 */
final class Trial<S extends Scenario<?>> {
  private static final int MAX_SHRINK_ATTEMPTS = 200;

  private final Suite<S> suite;
  private final Referee<S> referee;
  private final boolean stopsAtTheFirst;
  private final Map<String, Finding> found = new LinkedHashMap<>();

  /** For each ordinary scenario that breaks no rule as it is, its twists by kind. */
  private final List<List<List<Case<S>>>> twistsOfOrdinary = new ArrayList<>();

  /** By index, what the small scenarios that break no rule have reached. */
  private final Map<Integer, Run.Reach> passed = new HashMap<>();

  private final List<Scenario<?>> failed = new ArrayList<>();
  private boolean everyRunIsUnwritten = true;

  Trial(Suite<S> suite, Referee<S> referee, boolean stopsAtTheFirst) {
    this.stopsAtTheFirst = stopsAtTheFirst;
    this.suite = suite;
    this.referee = referee;
  }

  /** The broken rules by name, in the order in which they were found. */
  Map<String, Finding> findings() {
    tryOrdinary();
    if (!isWorthGoingOn() || isNotStarted()) {
      return found;
    }
    for (Twists.Kind kind : Twists.Kind.values()) {
      firstOf(twistsOfOrdinary, twists -> firstSlip(twists.get(kind.ordinal())));
    }
    firstOf(indices(suite.edges().small()), this::trySmall);
    if (hasNoSlip()) {
      firstOf(indices(suite.edges().large()), this::tryLarge);
    }
    // What follows mixes all kinds of edge, so it would find the same mistakes again.
    if (found.isEmpty()) {
      firstOf(indices(suite.edges().small()), this::tryTwistedSmall);
    }
    if (found.isEmpty()) {
      firstOf(indices(suite.edges().random()), this::tryRandom);
    }
    return found;
  }

  boolean isNotStarted() {
    return everyRunIsUnwritten;
  }

  private void tryOrdinary() {
    List<Finding> all = new ArrayList<>();
    int stopped = 0;
    for (Case<S> plain : suite.ordinary) {
      Judged judged = referee.judge(plain, Kind.ORDINARY);
      everyRunIsUnwritten &= judged.run().stoppedBy(Run.Cause.NOT_STARTED);
      stopped += judged.run().stop() == null ? 0 : 1;
      all.addAll(judged.findings());
      if (judged.findings().isEmpty()) {
        twistsOfOrdinary.add(suite.everyTwistOf(plain, judged.run().reach()));
      } else {
        failed.add(plain.play.scenario());
      }
      if (stopsAtTheFirst && !all.isEmpty() && !everyRunIsUnwritten) {
        break;
      }
    }
    if (stopped == suite.ordinary.size()) {
      // No run came to its end, so no rule can be said to hold.
      BrokenRule first = all.get(0).failure();
      suite.checks.forEach(check -> all.add(new Finding(check, first, Kind.ORDINARY, "")));
      all.forEach(finding -> found.putIfAbsent(finding.check().id(), finding));
    }
    List<Finding> repeated = all.stream().filter(finding -> isRepeated(finding, all)).toList();
    all.removeAll(repeated);
    all.forEach(finding -> found.putIfAbsent(finding.check().id(), finding));
    repeated.forEach(finding -> found.putIfAbsent(finding.check().id(), finding.as(Kind.REPEATED)));
  }

  private static boolean isRepeated(Finding finding, List<Finding> all) {
    return finding.check().restates()
        && !finding.failure().run().stoppedBy(Run.Cause.NOT_STARTED)
        && all.stream()
            .anyMatch(
                other -> !other.check().restates() && other.failure().readsLike(finding.failure()));
  }

  private Optional<Finding> trySmall(int index) {
    Judged judged = referee.judge(suite.edges().small().get(index), Kind.AT_AN_EDGE);
    if (judged.findings().isEmpty()) {
      passed.put(index, judged.run().reach());
    }
    return newSlip(judged);
  }

  private Optional<Finding> tryTwistedSmall(int index) {
    Run.Reach reach = passed.get(index);
    S scenario = suite.edges().small().get(index).play.scenario();
    return reach == null
        ? Optional.empty()
        : firstShrunk(Shrinkable.unshrinkable(scenario), suite.twistsOfSmall(index, reach));
  }

  private Optional<Finding> tryRandom(int index) {
    Case<S> plain = suite.edges().random().get(index);
    Judged judged = referee.judge(plain, Kind.AT_AN_EDGE);
    return firstShrunk(
        suite.edges().shrinkers().get(index),
        judged.findings().isEmpty()
            ? suite.twistsOfRandom(index, judged.run().reach())
            : List.of(plain));
  }

  private Optional<Finding> firstShrunk(Shrinkable<S> scenario, List<Case<S>> cases) {
    for (Case<S> tried : cases) {
      Optional<Finding> slip = slipIn(tried);
      if (slip.isPresent()) {
        return Optional.of(shrink(scenario, tried.play, slip.get()));
      }
    }
    return Optional.empty();
  }

  /** Halves its way to the smallest size that fails. */
  private Optional<Finding> tryLarge(int index) {
    Large<S> family = suite.edges().large().get(index);
    Finding slip = slipIn(suite.edges().largest().get(index)).orElse(null);
    if (slip == null) {
      return Optional.empty();
    }
    int holds = 0;
    int fails = family.size();
    while (fails - holds > 1 && !isOverBudget(slip)) {
      int middle = holds + (fails - holds) / 2;
      Optional<Finding> smaller = slipIn(Suite.plain(family.ofSize().apply(middle)));
      holds = smaller.isPresent() ? holds : middle;
      fails = smaller.isPresent() ? middle : fails;
      slip = smaller.orElse(slip);
    }
    String size =
        holds == 0
            ? "This run has %d %s.".formatted(fails, family.unit())
            : "The size matters: it works with %d %s, and fails with %d."
                .formatted(holds, family.unit(), fails);
    return Optional.of(new Finding(slip.check(), slip.failure(), Kind.AT_AN_EDGE, size));
  }

  /** Drops the twists that the slip does not need, and then shrinks the scenario with jqwik. */
  private Finding shrink(Shrinkable<S> start, Play<S> play, Finding first) {
    Finding smallest = first;
    List<Twist> twists = play.twists();
    for (Twist twist : play.twists()) {
      List<Twist> fewer = new ArrayList<>(twists);
      fewer.remove(twist);
      Optional<Finding> slip = slipIn(new Case<>(new Play<>(play.scenario(), fewer)));
      twists = slip.isPresent() ? fewer : twists;
      smallest = slip.orElse(smallest);
    }
    Iterator<Shrinkable<S>> smaller = start.shrink().iterator();
    for (int left = MAX_SHRINK_ATTEMPTS;
        left > 0 && !isOverBudget(smallest) && smaller.hasNext();
        left--) {
      Shrinkable<S> candidate = smaller.next();
      S scenario = candidate.value();
      if (twists.stream().noneMatch(twist -> suite.properties.excludes(scenario, twist))) {
        Optional<Finding> slip = slipIn(new Case<>(new Play<>(scenario, twists)));
        smallest = slip.orElse(smallest);
        smaller = slip.isPresent() ? candidate.shrink().iterator() : smaller;
      }
    }
    return smallest;
  }

  private <T> void firstOf(List<T> candidates, Function<T, Optional<Finding>> attempt) {
    for (int i = 0; i < candidates.size() && isWorthGoingOn(); i++) {
      Optional<Finding> slip = attempt.apply(candidates.get(i));
      if (slip.isPresent()) {
        found.put(slip.get().check().id(), slip.get());
        return;
      }
    }
  }

  /** A longer wait is not played if a shorter one already outlasted every other microtask. */
  private Optional<Finding> firstSlip(List<Case<S>> cases) {
    Twist longEnough = null;
    for (Case<S> tried : cases) {
      Twist twist = tried.play.twists().get(0);
      if (repeatsAMistake(tried) || (longEnough != null && twist.outwaits(longEnough))) {
        continue;
      }
      Judged judged = referee.judge(tried, Kind.AT_AN_EDGE);
      Optional<Finding> slip = newSlip(judged);
      if (slip.isPresent()) {
        return slip;
      }
      longEnough = judged.run().reach().cutIn() ? null : twist;
    }
    return Optional.empty();
  }

  private Optional<Finding> slipIn(Case<S> tried) {
    return repeatsAMistake(tried)
        ? Optional.empty()
        : newSlip(referee.judge(tried, Kind.AT_AN_EDGE));
  }

  private boolean repeatsAMistake(Case<S> tried) {
    return !failed.isEmpty() && tried.play.twists().stream().anyMatch(this::repeatsAMistake);
  }

  /** A second call that goes wrong all by itself would only show that mistake again. */
  private boolean repeatsAMistake(Twist twist) {
    return twist instanceof OtherCall call && failed.contains(call.other());
  }

  /** The first thing that went wrong, unless a mistake that is already known shows in the run. */
  private Optional<Finding> newSlip(Judged judged) {
    for (Finding finding : judged.findings()) {
      if (found.containsKey(finding.check().id())
          || found.values().stream()
              .anyMatch(known -> known.failure().readsLike(finding.failure()))) {
        return Optional.empty();
      }
    }
    return judged.findings().stream().findFirst();
  }

  /** Edges say little about an answer that misses the point, and an endless one is slow. */
  private boolean isWorthGoingOn() {
    for (Finding finding : found.values()) {
      String rule = finding.check().id();
      boolean isBasic =
          finding.check().headline()
              || suite.checks.stream().filter(check -> check.needs().contains(rule)).count()
                  > suite.checks.size() / 2;
      if (stopsAtTheFirst
          || isOverBudget(finding)
          || (isBasic && finding.kind() == Kind.ORDINARY)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasNoSlip() {
    return found.values().stream().noneMatch(finding -> finding.kind() == Kind.AT_AN_EDGE);
  }

  private static boolean isOverBudget(Finding finding) {
    return finding.failure().run().stoppedBy(Run.Cause.OVER_BUDGET);
  }

  private static List<Integer> indices(List<?> list) {
    return IntStream.range(0, list.size()).boxed().toList();
  }
}
