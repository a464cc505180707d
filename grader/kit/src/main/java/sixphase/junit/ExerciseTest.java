package sixphase.junit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;
import sixphase.kit.DeepStack;
import sixphase.kit.Player;
import sixphase.kit.Run;
import sixphase.kit.Scenario;
import sixphase.kit.Text;
import sixphase.kit.Vocabulary;
import sixphase.manifest.Course;
import sixphase.manifest.Exercise;
import sixphase.sandbox.Forbidden;

/** The base of every visible test. It runs your code under the grader's own rules and budgets. */
public abstract class ExerciseTest extends Vocabulary {
  private static final int BACKSTOP_SECONDS = 30;
  private static final Map<String, Player> PLAYERS = new HashMap<>();

  /** Null means the class on the class path. */
  @Nullable Player player;

  protected ExerciseTest() {}

  /** Plays a scenario with your class. The test is skipped if it reaches unwritten code. */
  protected final Run run(Scenario<?> scenario) {
    if (player == null) {
      player = PLAYERS.computeIfAbsent(getClass().getName(), name -> admit());
    }
    Run run = playWithBackstop(player, scenario);
    if (run.stoppedBy(Run.Cause.NOT_STARTED)) {
      throw withoutTrace(new TestAbortedException("not started"));
    }
    return run;
  }

  private Player admit() {
    Exercise exercise = Course.get().exerciseOf(getClass());
    try {
      return Player.fromClassPath(exercise);
    } catch (Forbidden e) {
      throw withoutTrace(new AssertionError(Text.printable(String.valueOf(e.getMessage()))));
    }
  }

  private static Run playWithBackstop(Player player, Scenario<?> scenario) {
    try {
      return DeepStack.submit(() -> player.play(scenario)).get(BACKSTOP_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw withoutTrace(
          new AssertionError(
              "Your code was still busy inside a JDK method after "
                  + BACKSTOP_SECONDS
                  + " seconds."));
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("the scenario could not be played", e);
    }
  }

  private static <T extends Throwable> T withoutTrace(T error) {
    error.setStackTrace(new StackTraceElement[0]);
    return error;
  }
}
