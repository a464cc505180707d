package sixphase.loop;

/**
 * Ends a run from the outside. It is an {@code Error} so that no promise turns it into a rejection.
 */
public class Halt extends Error {
  public Halt(String message) {
    super(message, null, false, false);
  }
}
