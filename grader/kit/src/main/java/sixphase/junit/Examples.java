package sixphase.junit;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;
import sixphase.kit.Player;
import sixphase.kit.Scenario;

/** Runs the {@code @Test} methods of a visible test on any class, without starting JUnit. */
public final class Examples {
  private final Class<? extends ExerciseTest> testClass;

  /** How a test ended. */
  public enum State {
    PASSED,
    FAILED,
    NOT_STARTED
  }

  /** One test's result. The message is empty unless it failed. */
  public record Outcome(String name, State state, String message) {
    /** The outcome of a test that threw. */
    static Outcome of(String name, Throwable thrown) {
      if (thrown instanceof TestAbortedException) {
        return new Outcome(name, State.NOT_STARTED, "");
      }
      if (thrown instanceof BriefFailures.Failure brief) {
        return new Outcome(name, State.FAILED, brief.whole());
      }
      return new Outcome(
          name,
          State.FAILED,
          thrown instanceof AssertionError
              ? String.valueOf(thrown.getMessage())
              : thrown.toString());
    }
  }

  public Examples(Class<?> testClass) {
    this.testClass = testClass.asSubclass(ExerciseTest.class);
  }

  /** Runs every test, in the order of their names. */
  public List<Outcome> runAll(Player player) {
    return Arrays.stream(testClass.getDeclaredMethods())
        .filter(method -> method.isAnnotationPresent(Test.class))
        .filter(method -> !method.isAnnotationPresent(Disabled.class))
        .map(Method::getName)
        .sorted()
        .map(name -> run(name, player))
        .toList();
  }

  public Outcome run(String name, Player player) {
    return run(name, player, test -> {});
  }

  /** Runs a test to see which scenario it plays last: if it fails, the one that it fails on. */
  public Optional<Scenario<?>> lastScenarioOf(String name, Player player) {
    ExerciseTest[] instance = new ExerciseTest[1];
    run(name, player, test -> instance[0] = test);
    return Optional.ofNullable(instance[0]).map(test -> test.lastScenario);
  }

  private Outcome run(String name, Player player, Consumer<ExerciseTest> made) {
    try {
      Constructor<? extends ExerciseTest> constructor = testClass.getDeclaredConstructor();
      constructor.setAccessible(true);
      ExerciseTest test = constructor.newInstance();
      test.player = player;
      made.accept(test);
      Method method = testClass.getDeclaredMethod(name);
      method.setAccessible(true);
      method.invoke(test);
      return new Outcome(name, State.PASSED, "");
    } catch (InvocationTargetException e) {
      return Outcome.of(name, e.getTargetException());
    } catch (ReflectiveOperationException e) {
      return new Outcome(name, State.FAILED, "The test cannot be called: " + e);
    }
  }
}
