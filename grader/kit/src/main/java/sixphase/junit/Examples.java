package sixphase.junit;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;
import sixphase.kit.Player;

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
  public record Outcome(String name, State state, String message) {}

  public Examples(Class<?> testClass) {
    this.testClass = testClass.asSubclass(ExerciseTest.class);
  }

  /** Runs every test, in the order of their names. */
  public List<Outcome> runAll(Player player) {
    return Arrays.stream(testClass.getDeclaredMethods())
        .filter(method -> method.isAnnotationPresent(Test.class))
        .map(Method::getName)
        .sorted()
        .map(name -> run(name, player))
        .toList();
  }

  public Outcome run(String name, Player player) {
    try {
      Constructor<? extends ExerciseTest> constructor = testClass.getDeclaredConstructor();
      constructor.setAccessible(true);
      ExerciseTest test = constructor.newInstance();
      test.player = player;
      Method method = testClass.getDeclaredMethod(name);
      method.setAccessible(true);
      method.invoke(test);
      return new Outcome(name, State.PASSED, "");
    } catch (InvocationTargetException e) {
      Throwable thrown = e.getTargetException();
      if (thrown instanceof TestAbortedException) {
        return new Outcome(name, State.NOT_STARTED, "");
      }
      return new Outcome(
          name,
          State.FAILED,
          thrown instanceof AssertionError
              ? String.valueOf(thrown.getMessage())
              : thrown.toString());
    } catch (ReflectiveOperationException e) {
      return new Outcome(name, State.FAILED, "The test cannot be called: " + e);
    }
  }
}
