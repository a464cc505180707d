package sixphase.node;

import sixphase.loop.world.Failure;

/** A file or socket operation failed. As in Node, tell the causes apart by {@link #code}. */
public final class SystemError extends RuntimeException {
  private final String code;

  SystemError(Failure failure) {
    super(failure.getMessage());
    this.code = failure.code();
  }

  /** Such as ENOENT, ECONNREFUSED, ECONNRESET or EADDRINUSE. */
  public String code() {
    return code;
  }
}
