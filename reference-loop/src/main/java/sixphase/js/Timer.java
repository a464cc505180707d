package sixphase.js;

import sixphase.loop.ScheduledTimer;

/** What {@code setTimeout} and {@code setInterval} return; Node calls it {@code Timeout}. */
public final class Timer {
  private final ScheduledTimer scheduled;

  Timer(ScheduledTimer scheduled) {
    this.scheduled = scheduled;
  }

  /** Lets the loop end without waiting for this timer. It still fires if the loop runs on. */
  public Timer unref() {
    scheduled.setReferenced(false);
    return this;
  }

  /** Undoes {@link #unref}. */
  public Timer ref() {
    scheduled.setReferenced(true);
    return this;
  }

  public boolean hasRef() {
    return scheduled.isReferenced();
  }

  /** Starts the delay afresh, even if the timer has fired. A cleared timer stays cleared. */
  public Timer refresh() {
    scheduled.refresh();
    return this;
  }

  void cancel() {
    scheduled.cancel();
  }
}
