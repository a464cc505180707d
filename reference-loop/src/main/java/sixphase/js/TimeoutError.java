package sixphase.js;

/** A deadline passed: the reason that {@link AbortSignal#timeout} aborts with. */
public final class TimeoutError extends RuntimeException {
  public TimeoutError() {
    this("The operation timed out");
  }

  public TimeoutError(String message) {
    super(message);
  }
}
