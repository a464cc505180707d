package sixphase.kit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The record of one scenario. It is only text and numbers, so judging it runs no student code.
 *
 * @param calls the lanes of the student's promises that the scenario watched, in order
 * @param measures the highest value of each thing that the scenario measured
 * @param asides what the code printed, and what another call on the same object did
 * @param advice what looks wrong in the code, to go with any failure; often empty
 * @param stop what cut the run short, if anything did
 */
public record Run(
    Scenario<?> scenario,
    List<Moment> moments,
    List<String> calls,
    Map<String, Measure> measures,
    List<Aside> asides,
    Reach reach,
    String advice,
    @Nullable Stop stop) {
  /** A highest value, and how many moments came before it. */
  public record Measure(long value, long time, int after) {}

  /** A line of the timeline that no rule sees, and how many moments came before it. */
  public record Aside(int after, long time, String text) {}

  /**
   * What the run made use of. A twist of anything else would change nothing.
   *
   * @param ties whether two things were due in one millisecond
   * @param cutIn whether a twist came while microtasks were queued. If not, letting more of them
   *     pass first would give the same run
   * @param memory whether the code has a field in which one call could leave something for the next
   * @param mayHappen what the scenario lets happen at any moment
   * @param mayHappenInside what it lets happen only right at an opening
   * @param openings the first few events at which that can be
   */
  public record Reach(
      boolean values,
      boolean inputs,
      boolean errors,
      boolean signal,
      boolean ties,
      boolean cutIn,
      boolean browser,
      boolean memory,
      List<String> mayHappen,
      List<String> mayHappenInside,
      List<String> openings) {}

  /** Why a run ended early. */
  public record Stop(Cause cause, long time, String message) {}

  /** The ways to end early. */
  public enum Cause {
    NOT_STARTED,
    OVER_BUDGET,
    FORBIDDEN,
    CRASHED
  }

  /** All moments that match, as {@link Moment#is} defines it. */
  public List<Moment> all(String event) {
    return moments instanceof Moments indexed
        ? indexed.all(event)
        : Moments.matching(moments, event);
  }

  public Optional<Moment> first(String event) {
    if (moments instanceof Moments indexed) {
      return indexed.first(event);
    }
    Predicate<Moment> isTheEvent = Moment.matching(event);
    for (Moment moment : moments) {
      if (isTheEvent.test(moment)) {
        return Optional.of(moment);
      }
    }
    return Optional.empty();
  }

  public boolean saw(String event) {
    return first(event).isPresent();
  }

  /** The millisecond of the first such event; {@code Long.MAX_VALUE} if there is none. */
  public long timeOf(String event) {
    return first(event).map(Moment::time).orElse(Long.MAX_VALUE);
  }

  /** Whether the first event happens, and the second either later or never. */
  public boolean isBefore(String event, String other) {
    int limit = first(other).map(Moment::index).orElse(Integer.MAX_VALUE);
    return first(event).filter(moment -> moment.index() < limit).isPresent();
  }

  public boolean stoppedBy(Cause cause) {
    return stop != null && stop.cause() == cause;
  }

  /** What happened, as if the run had ended by itself. */
  public Run withoutStop() {
    return new Run(scenario, moments, calls, measures, asides, reach, advice, null);
  }

  /** The run as far as the macrotask of {@code moment}, without that one. */
  Run beforeMacrotaskOf(Moment moment) {
    int end = moment.index();
    while (end > 0 && moments.get(end - 1).turn() == moment.turn()) {
      end--;
    }
    return new Run(scenario, moments.subList(0, end), calls, measures, asides, reach, advice, stop);
  }
}
