package sixphase.junit;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import sixphase.kit.Text;

/**
 * Under Maven, which sets {@code sixphase.brief}, cuts each failure to one line. Maven would print
 * every timeline twice, and the progress report draws the one that matters.
 */
final class BriefFailures implements TestExecutionExceptionHandler {
  private static final int MAX_LINE = 300;

  /** The first line of a failure. */
  static final class Failure extends AssertionError {
    private final String whole;

    Failure(String whole) {
      super(Text.oneLine(whole.lines().findFirst().orElse(""), MAX_LINE));
      this.whole = whole;
      setStackTrace(new StackTraceElement[0]);
    }

    String whole() {
      return whole;
    }
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    if (thrown instanceof AssertionError && Boolean.getBoolean("sixphase.brief")) {
      throw new Failure(String.valueOf(thrown.getMessage()));
    }
    throw thrown;
  }
}
