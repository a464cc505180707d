package sixphase.result;

import java.util.List;
import java.util.Optional;
import sixphase.loop.TraceEvent;

/**
 * The outcome of one exercise. It depends only on the sources, the hidden properties and the seed.
 *
 * @param score out of {@link sixphase.manifest.Exercise#POINTS}
 * @param message what applies to the exercise as a whole, such as the compiler's errors
 * @param rules empty if no code ran
 * @param trace the loop's steps in the run that broke the first rule, up to a limit
 */
public record Verdict(
    String exercise,
    Status status,
    double score,
    String message,
    List<RuleResult> rules,
    List<TraceEvent> trace) {

  /** A verdict of no points, given without running a property. */
  public static Verdict zero(String exercise, Status status, String message) {
    return new Verdict(exercise, status, 0, message, List.of(), List.of());
  }

  public Optional<RuleResult> firstBroken() {
    return rules.stream().filter(rule -> rule.outcome() == RuleResult.Outcome.BROKEN).findFirst();
  }
}
