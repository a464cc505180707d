package sixphase.js;

/** What JavaScript raises when a built-in is misused, such as a promise resolved with itself. */
public final class TypeError extends RuntimeException {
  public TypeError(String message) {
    super(message);
  }
}
