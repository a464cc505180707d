package sixphase.js;

/** How a promise ended, as {@link Promise#allSettled} reports it. */
public sealed interface Settled<T> {
  /** It ended with a value. */
  record Fulfilled<T>(T value) implements Settled<T> {}

  /** It ended with an error. */
  record Rejected<T>(RuntimeException reason) implements Settled<T> {}
}
