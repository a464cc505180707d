package sixphase.js;

import org.jspecify.annotations.Nullable;
import sixphase.loop.NodeLoop;

/** The scheduling functions that only Node has. Import them statically. */
public final class Node {
  private Node() {}

  /** {@code process.nextTick}: runs after the current callback, ahead of its microtasks. */
  public static void nextTick(Runnable callback) {
    NodeLoop.current().nextTick(callback);
  }

  /** Runs {@code callback} in the next check phase, which follows the poll for I/O. */
  public static Immediate setImmediate(Runnable callback) {
    return new Immediate(NodeLoop.current().setImmediate(callback));
  }

  /** Cancels an immediate. Null and an immediate that has run are fine. */
  public static void clearImmediate(@Nullable Immediate immediate) {
    if (immediate != null) {
      immediate.cancel();
    }
  }
}
