package sixphase.kit;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sixphase.kit.Moment.Kind;
import sixphase.kit.Timeline.Mark;

/** Adds assertions on how a promise ended, how much was in flight and what was left behind. */
public final class RunAssert extends EventAssert<RunAssert> {
  private @Nullable String chosenLane;

  RunAssert(Run run) {
    super(run, RunAssert.class);
  }

  /** Makes the next assertions speak of this lane's outcome, instead of the first call's. */
  public RunAssert about(String lane) {
    chosenLane = lane;
    return this;
  }

  public RunAssert fulfils() {
    begin("fulfils");
    return requireOutcome("fulfil", end -> end.kind() == Kind.SUCCESS);
  }

  /** It fulfils with a value whose {@code toString} is {@code value}. */
  public RunAssert fulfilsWith(String value) {
    begin("fulfilsWith", value);
    return requireOutcome(
        "fulfil with " + Text.oneLine(value, 300),
        end -> end.kind() == Kind.SUCCESS && end.detail().equals(value));
  }

  /** It rejects. A throw instead of a rejected promise does not count. */
  public RunAssert rejects() {
    begin("rejects");
    return requireOutcome("reject", RunAssert::isRejection);
  }

  /** It rejects with one of these errors, as {@link Errors#name} names them. */
  public RunAssert rejectsWith(String... errors) {
    begin("rejectsWith", (Object[]) errors);
    return requireOutcome(
        "reject with " + String.join(" or ", errors),
        end -> isRejection(end) && Arrays.asList(errors).contains(end.errors().get(0)));
  }

  /** It rejects with one of these errors, either itself or as a cause. */
  public RunAssert rejectsBecauseOf(String... errors) {
    begin("rejectsBecauseOf", (Object[]) errors);
    return requireOutcome(
        "reject with " + String.join(" or ", errors) + " (itself or as the cause)",
        end -> isRejection(end) && Arrays.stream(errors).anyMatch(end.errors()::contains));
  }

  /** Of the lanes whose names begin with {@code group}, never more than {@code limit} are open. */
  public RunAssert hasAtMostInFlight(String group, int limit) {
    begin("hasAtMostInFlight", group, limit);
    int inFlight = 0;
    for (Moment moment : actual.moments()) {
      inFlight += change(moment, group);
      if (inFlight > Math.max(0, limit)) {
        throw broken(
            moment,
            "%s, which makes %d in flight. The limit is %d."
                .formatted(at(moment), inFlight, limit));
      }
    }
    return this;
  }

  /** Until {@code total} have started, each macrotask ends with {@code slots} in flight. */
  public RunAssert keepsInFlight(String group, int slots, int total) {
    begin("keepsInFlight", group, slots, total);
    List<Moment> moments = actual.moments();
    int inFlight = 0;
    int started = 0;
    for (Moment moment : moments) {
      inFlight += change(moment, group);
      started += Math.max(0, change(moment, group));
      int next = moment.index() + 1;
      boolean endsTurn = next == moments.size() || moments.get(next).turn() > moment.turn();
      if (endsTurn && started < total && inFlight < slots) {
        throw broken(
            afterTurnOf(moment, "expected: another " + group + " starts"),
            "At %d ms only %d of %d slots were in use, with %d still waiting to start."
                .formatted(moment.time(), inFlight, slots, total - started));
      }
    }
    return this;
  }

  /** No timer, abort listener, open handle or unhandled rejection outlasts the work. */
  public RunAssert leavesNothingBehind() {
    begin("leavesNothingBehind");
    return requireNoFault(Stage.LEFTOVER);
  }

  /** The scenario noted no fault of this name. */
  public RunAssert hasNoFault(String name) {
    begin("hasNoFault", name);
    return requireNoFault(name);
  }

  /** Whatever the scenario measured under this name stayed within the limit. */
  public RunAssert measuresAtMost(String name, long limit) {
    begin("measuresAtMost", name, limit);
    Run.Measure highest = actual.measures().get(name);
    if (highest != null && highest.value() > limit) {
      throw broken(
          new Mark(highest.after(), highest.time(), name + ": " + highest.value()),
          "At %d ms, \"%s\" reached %d. The most allowed is %d."
              .formatted(highest.time(), name, highest.value(), limit));
    }
    return this;
  }

  @Override
  String preamble() {
    return chosenLane == null ? "" : ".about(" + JavaSource.of(chosenLane, "") + ")";
  }

  private RunAssert requireNoFault(String name) {
    for (Moment moment : actual.moments()) {
      if (moment.kind() == Kind.FAULT && moment.lane().equals(name)) {
        throw broken(moment, moment.detail());
      }
    }
    return this;
  }

  private RunAssert requireOutcome(String expected, Predicate<Moment> isRight) {
    String lane = chosenLane != null ? chosenLane : actual.calls().get(0);
    String should = lane + " should " + expected + ", but it ";
    Moment end =
        actual
            .first(lane + " ends")
            .orElseThrow(
                () -> broken(atTheEnd("expected: " + lane + " ends"), should + "never settles."));
    if (!isRight.test(end)) {
      String verb = end.verb().equals("throws") || end.verb().equals("returns") ? " " : " with ";
      throw broken(end, should + end.verb() + verb + Text.oneLine(end.detail(), 300) + ".");
    }
    return this;
  }

  private static boolean isRejection(Moment end) {
    return end.kind() == Kind.FAILURE
        && !end.verb().equals("throws")
        && !end.verb().equals("returns");
  }

  private static int change(Moment moment, String group) {
    if (!moment.lane().startsWith(group)) {
      return 0;
    }
    return moment.kind() == Kind.START ? 1 : moment.isEnd() ? -1 : 0;
  }
}
