package sixphase.kit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;
import sixphase.kit.Timeline.Mark;

/**
 * AssertJ assertions on which events a run had, and when. Events are patterns as {@link Moment#is}
 * defines them. Each assertion also fails if the run crashed or went over budget.
 */
public abstract class EventAssert<S extends EventAssert<S>> extends AbstractAssert<S, Run> {
  private String method = "";
  private List<?> arguments = List.of();

  EventAssert(Run run, Class<S> selfType) {
    super(run, selfType);
  }

  /** The event happens. */
  public S sees(String event) {
    begin("sees", event);
    require(event);
    return myself;
  }

  /** At least one of the events happens: for ties, where either outcome is right. */
  public S seesOneOf(String... events) {
    begin("seesOneOf", (Object[]) events);
    if (Arrays.stream(events).noneMatch(actual::saw)) {
      throw never(String.join("\" or \"", events));
    }
    return myself;
  }

  public S neverSees(String event) {
    begin("neverSees", event);
    Optional<Moment> seen = actual.first(event);
    if (seen.isPresent()) {
      throw broken(seen.get(), at(seen.get()) + ", but that should never happen.");
    }
    return myself;
  }

  public S seesTimes(String event, int times) {
    begin("seesTimes", event, times);
    List<Moment> seen = actual.all(event);
    String sentence =
        "\"%s\" should happen %s, but it happened %s."
            .formatted(event, times(times), times(seen.size()));
    if (seen.size() > times) {
      throw broken(seen.get(times), sentence);
    }
    if (seen.size() < times) {
      throw broken(atTheEnd("expected: " + event), sentence);
    }
    return myself;
  }

  /** The first such event has this detail. */
  public S seesWith(String event, String detail) {
    begin("seesWith", event, detail);
    Moment seen = require(event);
    if (!seen.detail().equals(detail)) {
      throw broken(seen, at(seen) + " with " + instead(seen.detail(), detail));
    }
    return myself;
  }

  /** The first such event happens at exactly this millisecond. */
  public S seesAt(String event, long ms) {
    begin("seesAt", event, ms);
    return requireBetween(event, ms, ms, "at " + ms + " ms");
  }

  /** The first such event happens at this millisecond or earlier. */
  public S seesBy(String event, long ms) {
    begin("seesBy", event, ms);
    return requireBetween(event, 0, ms, "by " + ms + " ms");
  }

  /** The first such event happens in this span, both ends included. */
  public S seesBetween(String event, long fromMs, long toMs) {
    begin("seesBetween", event, fromMs, toMs);
    return requireBetween(event, fromMs, toMs, "between " + fromMs + " and " + toMs + " ms");
  }

  /** The effect has happened by the end of the macrotask of its cause. */
  public S seesAtOnce(String cause, String effect) {
    begin("seesAtOnce", cause, effect);
    Moment trigger = require(cause);
    Optional<Moment> seen = actual.first(effect);
    if (seen.isEmpty() || seen.get().turn() > trigger.turn()) {
      String outcome =
          seen.map(m -> "it came in a later macrotask, at " + m.time() + " ms")
              .orElse("it never came");
      throw broken(
          afterTurnOf(trigger, "expected: " + effect),
          "%s. \"%s\" should follow at once, but %s.".formatted(at(trigger), effect, outcome));
    }
    return myself;
  }

  /** All these events happen, and first happen in this order. */
  public S seesInOrder(String... events) {
    begin("seesInOrder", (Object[]) events);
    for (int i = 0; i < events.length; i++) {
      Moment seen = require(events[i]);
      if (i > 0 && seen.index() < require(events[i - 1]).index()) {
        throw broken(seen, at(seen) + ", but \"" + events[i - 1] + "\" should come first.");
      }
    }
    return myself;
  }

  /** If the boundary happens, the event does not happen after it. */
  public S seesNothingAfter(String boundary, String event) {
    begin("seesNothingAfter", boundary, event);
    return requireNothingAfter(boundary, event, 0);
  }

  /** The same, but the rest of the boundary's macrotask is a tie, and allowed. */
  public S seesNothingInTurnsAfter(String boundary, String event) {
    begin("seesNothingInTurnsAfter", boundary, event);
    return requireNothingAfter(boundary, event, 1);
  }

  /** Notes the assertion, so that a failure can print it, and fails if the run was cut short. */
  final void begin(String method, Object... arguments) {
    this.method = method;
    this.arguments = Arrays.asList(arguments);
    Run.Stop stop = actual.stop();
    if (stop != null) {
      throw broken(
          new Mark(actual.moments().size(), stop.time(), "the run is stopped"), stop.message());
    }
  }

  /** The calls that come before the assertion in a pasted test. */
  abstract String preamble();

  final BrokenRule broken(Moment moment, String sentence) {
    return broken(Mark.at(moment), sentence);
  }

  final BrokenRule broken(Mark mark, String sentence) {
    return new BrokenRule(
        actual, mark, sentence, preamble() + "." + JavaSource.call(method, arguments, "  "));
  }

  final Mark atTheEnd(String missing) {
    List<Moment> moments = actual.moments();
    return new Mark(
        moments.size(), moments.isEmpty() ? 0 : moments.get(moments.size() - 1).time(), missing);
  }

  final Mark afterTurnOf(Moment moment, String missing) {
    long upToThere = actual.moments().stream().filter(m -> m.turn() <= moment.turn()).count();
    return new Mark((int) upToThere, moment.time(), missing);
  }

  static String at(Moment moment) {
    return "At " + moment.time() + " ms " + moment.event();
  }

  static String instead(String got, String expected) {
    return Text.oneLine(got, 300) + " instead of " + Text.oneLine(expected, 300) + ".";
  }

  private Moment require(String event) {
    return actual.first(event).orElseThrow(() -> never(event));
  }

  private BrokenRule never(String event) {
    return broken(atTheEnd("expected: " + event), "\"" + event + "\" never happened.");
  }

  private S requireBetween(String event, long from, long to, String when) {
    Optional<Moment> seen = actual.first(event);
    String expected = "\"" + event + "\" should happen " + when + ", but it ";
    if (seen.isEmpty()) {
      long before = actual.moments().stream().filter(moment -> moment.time() <= to).count();
      throw broken(new Mark((int) before, to, "expected: " + event), expected + "never did.");
    }
    if (seen.get().time() < from || seen.get().time() > to) {
      throw broken(seen.get(), expected + "happened at " + seen.get().time() + " ms.");
    }
    return myself;
  }

  private S requireNothingAfter(String boundary, String event, int turnsLater) {
    Moment limit = actual.first(boundary).orElse(null);
    if (limit != null) {
      for (Moment later : actual.moments().subList(limit.index() + 1, actual.moments().size())) {
        if (later.turn() >= limit.turn() + turnsLater && later.is(event)) {
          throw broken(
              later,
              "%s, although that comes after \"%s\" at %d ms."
                  .formatted(at(later), limit.event(), limit.time()));
        }
      }
    }
    return myself;
  }

  private static String times(int count) {
    return count == 1 ? "once" : count + " times";
  }
}
