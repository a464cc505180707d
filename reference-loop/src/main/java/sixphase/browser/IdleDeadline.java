package sixphase.browser;

import java.util.OptionalLong;
import sixphase.loop.BrowserLoop;

/** How long an idle callback may work. Nothing stops it at the deadline: it has to look. */
public final class IdleDeadline {
  private final BrowserLoop loop;
  private final OptionalLong deadline;

  IdleDeadline(BrowserLoop loop) {
    this.loop = loop;
    this.deadline = loop.idleDeadline();
  }

  /** Milliseconds until the next timer or frame, at most 50. It is 0 after a time-out. */
  public long timeRemaining() {
    return Math.max(0, deadline.orElse(0) - loop.now());
  }

  /** Whether the callback runs because its time-out passed, not because the browser is idle. */
  public boolean didTimeout() {
    return deadline.isEmpty();
  }
}
