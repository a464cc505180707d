package sixphase.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeSet;
import sixphase.loop.Choices.Question;
import sixphase.loop.orders.Fingerprint;

/**
 * Simulated time and I/O. By default the clock moves only during busy work and while the loop
 * sleeps, and I/O is punctual. Other {@link Choices} let both stray a little.
 */
public final class VirtualHost implements Host {
  private static final long NO_HORIZON = FOREVER - 1;

  /** Keeps a seeded run fast. No search could try all orders of this many anyway. */
  private static final int MOST_RIVALS = 64;

  final Choices choices;
  private final PriorityQueue<Completion> completions = new PriorityQueue<>();
  private final long horizon;
  private List<Callback> ready = List.of();
  private long now;
  private long started;
  private long sleepsUntil = FOREVER;
  private boolean maySleep;

  /** A host whose time never runs out. */
  public VirtualHost() {
    this(NO_HORIZON);
  }

  /** A host that ends the run rather than sleep past {@code horizon} milliseconds. */
  public VirtualHost(long horizon) {
    this(horizon, Choices.DEFAULT);
  }

  public VirtualHost(Choices choices) {
    this(NO_HORIZON, choices);
  }

  public VirtualHost(long horizon, Choices choices) {
    this.horizon = horizon;
    this.choices = choices;
    choices.dependOn(this::describe);
  }

  /** Makes an I/O callback ready after {@code ms}. By default, ties finish in starting order. */
  public void completeAfter(long ms, Callback callback) {
    completions.add(new Completion(after(now, ms), started++, callback));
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
    sleepsUntil = after(now, timeoutMs);
    maySleep = timeoutMs > 0;
    ready = new ArrayList<>();
    sleepUntil(Math.min(nextCompletion(), sleepsUntil));
    collectReady();
    while (ready.isEmpty() && now < sleepsUntil) {
      // What is due has been chosen to be late.
      sleepUntil(now + 1);
      collectReady();
    }
    sleepsUntil = FOREVER;
    maySleep = false;
    return ready;
  }

  private void sleepUntil(long time) {
    if (time > now && time > horizon) {
      throw new HorizonReached();
    }
    now = Math.max(now, time);
  }

  private void collectReady() {
    while (nextCompletion() <= now) {
      Completion next = completions.element();
      if (choices.areOpen()) {
        long latest = latestFinish(next);
        List<Completion> rivals = dueBy(Math.min(now, latest));
        int choice = choices.pick(Question.NEXT_IO, rivals.size() + (now <= latest ? 1 : 0));
        if (choice == rivals.size()) {
          return;
        }
        next = rivals.get(choice);
      }
      completions.remove(next);
      ready.add(next.callback());
    }
  }

  private long latestFinish(Completion completion) {
    return after(completion.time(), choices.slack().ioMs());
  }

  private List<Completion> dueBy(long time) {
    return completions.stream()
        .sorted()
        .takeWhile(completion -> completion.time() <= time)
        .filter(completion -> completion.callback().isWaiting())
        .limit(MOST_RIVALS)
        .toList();
  }

  private long nextCompletion() {
    while (!completions.isEmpty() && !completions.element().callback().isWaiting()) {
      completions.remove();
    }
    return completions.isEmpty() ? FOREVER : completions.element().time();
  }

  private void describe(Fingerprint state) {
    state.addTime(sleepsUntil).add(maySleep);
    ready.stream().filter(Callback::isWaiting).forEach(callback -> state.add(callback.serial()));
    for (Completion completion : new TreeSet<>(completions)) {
      if (completion.callback().isWaiting()) {
        state.add(-completion.callback().serial()).addTime(completion.time());
        state.addTime(latestFinish(completion));
      }
    }
  }

  /** {@code time + ms}, which stops at {@link #FOREVER} instead of overflowing. */
  static long after(long time, long ms) {
    return requireDuration(ms) > FOREVER - time ? FOREVER : time + ms;
  }

  public static long requireDuration(long ms) {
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
