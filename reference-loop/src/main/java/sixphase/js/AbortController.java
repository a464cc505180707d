package sixphase.js;

import java.util.Objects;

/** The right to cancel. Keep the controller, and hand its signal to the work. */
public final class AbortController {
  private final AbortSignal signal = new AbortSignal();

  public AbortController() {}

  public AbortSignal signal() {
    return signal;
  }

  /** Aborts with an {@link AbortError} as the reason. */
  public void abort() {
    if (!signal.aborted()) {
      abort(new AbortError());
    }
  }

  /** Aborts the signal and runs its listeners before returning. Only the first call counts. */
  public void abort(RuntimeException reason) {
    signal.fire(Objects.requireNonNull(reason, "an abort's reason cannot be null"));
  }
}
