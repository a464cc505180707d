package sixphase.loop;

/** A run passed one of its {@link Limits}, so it would probably never have ended. */
public final class LimitExceeded extends Halt {
  public LimitExceeded(String message) {
    super(message);
  }
}
