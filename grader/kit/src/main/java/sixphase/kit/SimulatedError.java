package sixphase.kit;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import sixphase.js.AbortError;
import sixphase.js.AggregateError;
import sixphase.js.TimeoutError;
import sixphase.js.TypeError;
import sixphase.kit.HouseRules.Failures;
import sixphase.node.SystemError;

/** An error that a scenario made. Students cannot make one, so its name proves where it is from. */
final class SimulatedError extends RuntimeException {
  static final String SHARED = "the shared error";

  private final String name;

  SimulatedError(String name, @Nullable Throwable cause) {
    this(name, name, cause);
  }

  private SimulatedError(String name, String message, @Nullable Throwable cause) {
    super(message, cause, true, false);
    this.name = name;
  }

  /** An error of another class carries its name as a suppressed error. */
  static RuntimeException of(String name, @Nullable Failures kind) {
    if (kind == null) {
      return new SimulatedError(name, null);
    }
    SimulatedError inner = new SimulatedError("what lies behind " + name, null);
    RuntimeException error =
        switch (kind) {
          case SHARED, MIXED, ECHO -> new SimulatedError(name, null);
          case WITH_CAUSE -> new SimulatedError(name, inner);
          case ODD_MESSAGE -> new SimulatedError(name, name + Opaque.ODD_TEXT, null);
          case ABORT_ERROR -> new AbortError(inner);
          case TIMEOUT_ERROR -> new TimeoutError();
          case AGGREGATE_ERROR -> new AggregateError(List.of(inner));
          case EMPTY_AGGREGATE -> new AggregateError(List.of());
          case SYSTEM_ERROR -> new SystemError("ECONNRESET", "read ECONNRESET");
          case ILLEGAL_STATE -> new IllegalStateException();
          case ILLEGAL_ARGUMENT -> new IllegalArgumentException();
          case NULL_POINTER -> new NullPointerException();
          case NO_SUCH_ELEMENT -> new NoSuchElementException();
          case OUT_OF_BOUNDS -> new ArrayIndexOutOfBoundsException();
          case CLASS_CAST -> new ClassCastException();
          case UNSUPPORTED -> new UnsupportedOperationException();
          case CANCELLATION -> new CancellationException();
          case CONCURRENT_MODIFICATION -> new ConcurrentModificationException();
          case COMPLETION -> new CompletionException(inner);
          case TYPE_ERROR -> new TypeError(name);
          case BARE -> new RuntimeException();
          case NAMELESS -> new RuntimeException("") {};
        };
    if (!(error instanceof SimulatedError)) {
      error.addSuppressed(new Label(name));
    }
    return error;
  }

  /** The name of an error that a scenario made. */
  static Optional<String> nameOf(Throwable error) {
    if (error instanceof SimulatedError simulated) {
      return Optional.of(simulated.name);
    }
    Throwable[] suppressed = error.getSuppressed();
    return suppressed.length > 0 && suppressed[0] instanceof Label label
        ? Optional.of(String.valueOf(label.getMessage()))
        : Optional.empty();
  }

  private static final class Label extends RuntimeException {
    Label(String name) {
      super(name, null, false, false);
    }
  }
}
