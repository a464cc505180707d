package sixphase.js;

import java.util.List;

/** Several failures as one: what {@link Promise#any} rejects with. */
public final class AggregateError extends RuntimeException {
  private final List<RuntimeException> errors;

  public AggregateError(List<? extends RuntimeException> errors) {
    super("All promises were rejected");
    this.errors = List.copyOf(errors);
  }

  /** The failures, in the order they were given. */
  public List<RuntimeException> errors() {
    return errors;
  }
}
