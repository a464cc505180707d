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
 * @param stop what cut the run short, if anything did
 */
public record Run(
    Scenario<?> scenario,
    List<Moment> moments,
    List<String> calls,
    Map<String, Measure> measures,
    String printed,
    @Nullable Stop stop) {

  /** A highest value, and how many moments came before it. */
  public record Measure(long value, long time, int after) {}

  /** Why a run ended early. */
  public record Stop(Cause cause, long time, String message) {}

  /** The ways to end early. */
  public enum Cause {
    NOT_STARTED,
    OVER_BUDGET,
    CRASHED
  }

  /** All moments that match, as {@link Moment#is} defines it. */
  public List<Moment> all(String event) {
    return moments.stream().filter(Moment.matching(event)).toList();
  }

  public Optional<Moment> first(String event) {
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

  public boolean stoppedBy(Cause cause) {
    return stop != null && stop.cause() == cause;
  }
}
