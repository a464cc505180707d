package sixphase.loop;

/** A timeout or an interval, as the loop that made it sees it. */
public interface ScheduledTimer {
  void cancel();

  /** Starts the delay afresh, even if the timer has already fired. */
  void refresh();

  void setReferenced(boolean referenced);

  boolean isReferenced();
}
