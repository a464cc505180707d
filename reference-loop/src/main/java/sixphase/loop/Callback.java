package sixphase.loop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Code that waits in a queue and runs at most once. */
public final class Callback {
  private final EventLoop loop;
  final Queue queue;
  final String label;
  final Runnable action;
  final long serial;
  @Nullable SourceLine source;
  int traceId;
  private boolean waiting;
  private boolean referenced = true;

  Callback(EventLoop loop, Queue queue, String label, Runnable action) {
    this.loop = loop;
    this.queue = queue;
    this.label = label;
    this.serial = ++loop.callbacksMade;
    this.action = requireAction(action);
  }

  static Runnable requireAction(Runnable action) {
    return Objects.requireNonNull(action, "the callback is null");
  }

  /** Whether it is queued and has neither run nor been cancelled. */
  public boolean isWaiting() {
    return waiting;
  }

  public boolean isReferenced() {
    return referenced;
  }

  /** Only a referenced callback keeps the loop alive. The others run if the loop turns anyway. */
  public void setReferenced(boolean referenced) {
    loop.requireOwnThread();
    if (waiting && referenced != this.referenced) {
      loop.countReferenced(queue, referenced ? 1 : -1);
    }
    this.referenced = referenced;
  }

  /** Makes sure that it never runs. Its queue skips it when it gets there. */
  public void cancel() {
    loop.requireOwnThread();
    if (waiting) {
      setWaiting(false);
      loop.tracer.cancelled(this);
    }
  }

  /** A twin that has not been queued yet, for an interval's next round. */
  Callback again() {
    Callback next = new Callback(loop, queue, label, action);
    next.source = source;
    next.referenced = referenced;
    return next;
  }

  void setWaiting(boolean waiting) {
    this.waiting = waiting;
    if (referenced) {
      loop.countReferenced(queue, waiting ? 1 : -1);
    }
  }
}
