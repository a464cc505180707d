package sixphase.js;

import org.jspecify.annotations.Nullable;

/** Someone called the work off. */
public final class AbortError extends RuntimeException {
  public AbortError() {
    this(null);
  }

  /** An abort that carries the signal's reason as its cause. */
  public AbortError(@Nullable RuntimeException reason) {
    super("The operation was aborted", reason);
  }
}
