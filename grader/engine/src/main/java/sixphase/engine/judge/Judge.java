package sixphase.engine.judge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import net.jqwik.api.sessions.JqwikSession;
import sixphase.engine.compile.Compiled;
import sixphase.engine.result.Status;
import sixphase.engine.result.Verdict;
import sixphase.kit.DeepStack;
import sixphase.kit.Player;
import sixphase.kit.Replay;
import sixphase.kit.Scenario;
import sixphase.kit.Text;
import sixphase.kit.manifest.Exercise;
import sixphase.kit.sandbox.Forbidden;
import sixphase.kit.sandbox.Meter;
import sixphase.kit.sandbox.Sandbox;

/** Judges compiled exercises by their hidden properties, under one seed, one at a time. */
public final class Judge {
  private static final int MAX_TRACE_EVENTS = 2_000;

  private final long seed;
  private final Map<String, Suite<?>> suites = new HashMap<>();
  private final boolean stopsAtTheFirst;
  private final Runnable onProgress;

  public Judge(long seed) {
    this(seed, () -> {});
  }

  /** A judge that tells a watchdog of each scenario that it begins. */
  public Judge(long seed, Runnable onProgress) {
    this(seed, false, onProgress);
  }

  private Judge(long seed, boolean stopsAtTheFirst, Runnable onProgress) {
    this.onProgress = onProgress;
    this.seed = seed;
    this.stopsAtTheFirst = stopsAtTheFirst;
  }

  /** A quicker judge, whose verdicts have the right status but not the right score. */
  public static Judge ofPassOrFail(long seed) {
    return new Judge(seed, true, () -> {});
  }

  /** Whether the course has the exercise's hidden properties. A handout's has not. */
  public static boolean canJudge(Exercise exercise) {
    try {
      Class.forName(Suite.className(exercise), false, exercise.loader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  public Verdict judge(Exercise exercise, Compiled compiled) {
    return judge(exercise, compiled, UnaryOperator.identity());
  }

  /** Judges classes that {@code tool} has rewritten, such as for coverage. */
  public Verdict judge(Exercise exercise, Compiled compiled, UnaryOperator<byte[]> tool) {
    if (compiled instanceof Compiled.Refused refused) {
      return Verdict.zero(exercise.id(), refused.status(), refused.message());
    }
    Compiled.Classes classes = (Compiled.Classes) compiled;
    try {
      Player player =
          new Player(
              exercise,
              Sandbox.admit(
                  classes.mainClass(), classes::find, exercise.bans(), tool, exercise.loader()));
      return DeepStack.submit(() -> inJqwikSession(exercise, player)).get();
    } catch (Forbidden e) {
      return Verdict.zero(
          exercise.id(), Status.FORBIDDEN, Text.printable(String.valueOf(e.getMessage())));
    } catch (ExecutionException | InterruptedException | RuntimeException e) {
      if (rootCause(e) instanceof OutOfMemoryError full) {
        return Verdict.zero(exercise.id(), Status.OVER_BUDGET, Meter.explain(full));
      }
      e.printStackTrace();
      return Verdict.zero(exercise.id(), Status.GRADER_ERROR, "The grader failed: " + describe(e));
    }
  }

  private Verdict inJqwikSession(Exercise exercise, Player player) {
    JqwikSession.start();
    try {
      return tryAll(suites.computeIfAbsent(exercise.id(), id -> Suite.of(exercise, seed)), player);
    } finally {
      JqwikSession.finish();
    }
  }

  <S extends Scenario<?>> Verdict tryAll(Suite<S> suite, Player player) {
    String id = suite.exercise.id();
    Trial<S> trial = new Trial<>(suite, new Referee<>(suite, player, onProgress), stopsAtTheFirst);
    Map<String, Finding> findings = trial.findings();
    if (trial.isNotStarted()) {
      return Verdict.zero(id, Status.NOT_STARTED, "This exercise has not been started.");
    }
    return new Marks(
            suite.checks,
            findings,
            failure -> stopsAtTheFirst ? Replay.NONE : player.replay(failure, MAX_TRACE_EVENTS))
        .verdict(id);
  }

  private static String describe(Throwable error) {
    Throwable root = rootCause(error);
    return root
        + Arrays.stream(root.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("sixphase."))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
  }

  private static Throwable rootCause(Throwable error) {
    return error.getCause() == null ? error : rootCause(error.getCause());
  }
}
