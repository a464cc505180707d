package sixphase.loop;

import java.util.Locale;

/** Where a loop is in its cycle. */
public enum Phase {
  /** The entry script, before the first iteration. */
  SCRIPT,
  PENDING,
  IDLE_PREPARE,
  POLL,
  CHECK,
  CLOSE,
  TIMERS,
  BEFORE_EXIT,

  // A browser's loop has the script and these.
  TASK,
  ANIMATION_FRAMES,
  RENDER,
  IDLE,
  WAIT;

  /** The name that Node's documentation or the HTML standard uses. */
  public String label() {
    return this == IDLE_PREPARE
        ? "idle/prepare"
        : name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
