package sixphase.node;

import org.jspecify.annotations.Nullable;
import sixphase.loop.world.Failure;

/** A file or socket operation failed. As in Node, tell the causes apart by {@link #code}. */
public final class SystemError extends RuntimeException {
  private final String code;

  /** For a test that plays the operating system. */
  public SystemError(String code, @Nullable String message) {
    super(message);
    this.code = code;
  }

  SystemError(Failure failure) {
    this(failure.code(), failure.getMessage());
  }

  /** Such as ENOENT, ECONNREFUSED, ECONNRESET or EADDRINUSE. */
  public String code() {
    return code;
  }
}
