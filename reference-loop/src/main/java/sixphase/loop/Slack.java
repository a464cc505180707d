package sixphase.loop;

/**
 * How far a real run may stray from the simulated one, in which code takes no time.
 *
 * @param clockMs how many milliseconds may pass before each look that the loop takes at the clock
 * @param ioMs how many milliseconds late I/O may finish; {@link Host#FOREVER} for no limit
 */
public record Slack(int clockMs, long ioMs) {
  /** A machine with nothing else to do. */
  public static final Slack ONE_MILLISECOND = new Slack(1, 1);

  public Slack {
    if (clockMs < 0 || ioMs < 0) {
      throw new IllegalArgumentException(
          "slack cannot be negative, but got " + clockMs + " and " + ioMs);
    }
  }
}
