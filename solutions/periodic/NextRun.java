package sixphase.hidden.periodic;

import sixphase.scenarios.periodic.PeriodicScenario;
import sixphase.scenarios.periodic.PeriodicScenario.Kind;
import sixphase.scenarios.periodic.PeriodicScenario.Stall;

/**
 * When a run has to start, given how the one before it went. In a tie, two times are right.
 *
 * @param rule the rule that says so
 */
record NextRun(String rule, long earliest, long latest) {
  static NextRun after(PeriodicScenario schedule, long start, long end) {
    if (schedule.kind() == Kind.FIXED_GAP) {
      long due = end + schedule.ms();
      return new NextRun("gap", whenFree(schedule, due, false), whenFree(schedule, due, true));
    }
    long slot = end - (end - schedule.calledAt()) % schedule.ms();
    boolean startedLate = schedule.stalls().stream().anyMatch(stall -> stall.to() == start);
    boolean endedLate =
        schedule.stalls().stream()
            .anyMatch(stall -> start < stall.from() && stall.from() < slot && stall.to() == end);
    boolean mayTakeThatSlot = endedLate || (slot == end && (end > start || startedLate));
    long due = slot + schedule.ms();
    long earliest = whenFree(schedule, mayTakeThatSlot ? slot : due, false);
    long latest = whenFree(schedule, due, true);
    String rule;
    if (slot > start) {
      rule = "skip";
    } else {
      rule = schedule.stalls().stream().anyMatch(stall -> stall.from() <= due) ? "stall" : "rate";
    }
    return new NextRun(rule, earliest, latest);
  }

  private static long whenFree(PeriodicScenario schedule, long due, boolean stallWinsATie) {
    for (Stall stall : schedule.stalls()) {
      if (due < stall.to() && (due > stall.from() || (stallWinsATie && due == stall.from()))) {
        return stall.to();
      }
    }
    return due;
  }
}
