package sixphase.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** Simulated time and I/O. The clock moves only during busy work and while the loop sleeps. */
public final class VirtualHost implements Host {
  private final PriorityQueue<Completion> completions = new PriorityQueue<>();
  private final long horizon;
  private long now;
  private long started;

  /** A host whose time never runs out. */
  public VirtualHost() {
    this(FOREVER - 1);
  }

  /** A host that ends the run rather than sleep past {@code horizon} milliseconds. */
  public VirtualHost(long horizon) {
    this.horizon = horizon;
  }

  /** Makes an I/O callback ready after {@code ms}. Ties finish in the order they were started. */
  public void completeAfter(long ms, Callback callback) {
    completions.add(new Completion(now + requireDuration(ms), started++, callback));
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public void busy(long ms) {
    now += requireDuration(ms);
  }

  @Override
  public List<Callback> poll(long timeoutMs) {
    long wakeAt = Math.min(nextCompletion(), timeoutMs == FOREVER ? FOREVER : now + timeoutMs);
    if (wakeAt > now && wakeAt > horizon) {
      throw new HorizonReached();
    }
    now = Math.max(now, wakeAt);
    List<Callback> ready = new ArrayList<>();
    while (nextCompletion() <= now) {
      ready.add(completions.remove().callback());
    }
    return ready;
  }

  private long nextCompletion() {
    while (!completions.isEmpty() && !completions.element().callback().isWaiting()) {
      completions.remove();
    }
    return completions.isEmpty() ? FOREVER : completions.element().time();
  }

  private static long requireDuration(long ms) {
    if (ms < 0) {
      throw new IllegalArgumentException("a duration cannot be negative, but got " + ms);
    }
    return ms;
  }

  private record Completion(long time, long order, Callback callback)
      implements Comparable<Completion> {
    @Override
    public int compareTo(Completion other) {
      return time != other.time ? Long.compare(time, other.time) : Long.compare(order, other.order);
    }
  }
}
