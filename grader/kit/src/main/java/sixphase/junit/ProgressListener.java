package sixphase.junit;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import sixphase.manifest.Course;
import sixphase.manifest.Exercise;

/** Prints the progress table when the visible tests have run. */
public final class ProgressListener implements TestExecutionListener {
  private final Map<String, Tally> tallies = new HashMap<>();
  private PrintStream out = System.out;

  public ProgressListener() {}

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    out = System.out;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest()
        && test.getSource().orElse(null) instanceof MethodSource source
        && ExerciseTest.class.isAssignableFrom(source.getJavaClass())) {
      Exercise exercise = Course.get().exerciseOf(source.getJavaClass());
      Tally one =
          switch (result.getStatus()) {
            case SUCCESSFUL -> new Tally(1, 0, 0);
            case FAILED -> new Tally(0, 1, 0);
            case ABORTED -> new Tally(0, 0, 1);
          };
      tallies.merge(exercise.id(), one, Tally::plus);
    }
  }

  @Override
  public void testPlanExecutionFinished(TestPlan plan) {
    // The solutions run the same tests, and their table would be mistaken for the student's.
    if (tallies.isEmpty() || Boolean.getBoolean("sixphase.trusted")) {
      return;
    }
    StringBuilder table = new StringBuilder("\n");
    Optional<Exercise> next = Optional.empty();
    for (Exercise exercise : Course.get().exercises()) {
      Tally tally = tallies.get(exercise.id());
      if (tally != null) {
        table.append("  %-22s %s\n".formatted(exercise.id(), tally.state()));
        next = next.isEmpty() && !tally.isDone() ? Optional.of(exercise) : next;
      }
    }
    long done = tallies.values().stream().filter(Tally::isDone).count();
    table.append("\n  %d of %d done.".formatted(done, tallies.size()));
    next.ifPresent(exercise -> table.append(" Next: exercises/").append(exercise.pagePath()));
    out.println(table.append('\n'));
  }

  private record Tally(int passed, int failed, int skipped) {
    Tally plus(Tally other) {
      return new Tally(passed + other.passed, failed + other.failed, skipped + other.skipped);
    }

    boolean isDone() {
      return failed + skipped == 0;
    }

    String state() {
      if (isDone() || passed + failed == 0) {
        return isDone() ? "done" : "not started";
      }
      return "%s (%d of %d tests pass)"
          .formatted(failed > 0 ? "FAILING" : "in progress", passed, passed + failed + skipped);
    }
  }
}
