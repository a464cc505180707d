package sixphase.loop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Simulated time and I/O. By default the clock moves only during busy work and while the loop
 * sleeps, and I/O is punctual. Other {@link Choices} let both stray a little.
 */
public final class VirtualHost implements Host {
  private static final long NO_HORIZON = FOREVER - 1;

  final Choices choices;
  private final TreeSet<Completion> completions = new TreeSet<>();
  private final long horizon;
  private List<Callback> ready = List.of();
  private long now;
  private long started;
  private long sleepsUntil = FOREVER;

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
  }

  /** Makes an I/O callback ready after {@code ms}. By default, ties finish in starting order. */
  public void completeAfter(long ms, Callback callback) {
    completions.add(new Completion(now + requireDuration(ms), started++, callback, null));
  }

  /**
   * The same for one of a series that keeps its order, such as the messages of a port: no choice
   * lets it overtake what is due before it with an equal {@code stream}.
   */
  public void completeInOrder(long ms, Callback callback, Object stream) {
    completions.add(new Completion(now + requireDuration(ms), started++, callback, stream));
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
    sleepsUntil = timeoutMs == FOREVER ? FOREVER : now + timeoutMs;
    ready = new ArrayList<>();
    sleepUntil(Math.min(nextCompletion(), sleepsUntil));
    collectReady();
    while (ready.isEmpty() && now < sleepsUntil) {
      // What is due has been chosen to be late.
      sleepUntil(now + 1);
      collectReady();
    }
    sleepsUntil = FOREVER;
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
      Completion next = completions.first();
      if (choices.areOpen()) {
        long latest = choices.slack().latestFinish(next.time());
        List<Completion> rivals = dueBy(Math.min(now, latest));
        int choice = choices.pick(rivals.size() + (now <= latest ? 1 : 0));
        if (choice == rivals.size()) {
          return;
        }
        next = rivals.get(choice);
      }
      completions.remove(next);
      ready.add(next.callback());
    }
  }

  private List<Completion> dueBy(long time) {
    List<Completion> due = new ArrayList<>();
    Set<Object> streams = new HashSet<>();
    for (Completion completion : completions) {
      if (completion.time() > time) {
        break;
      }
      if (completion.callback().isWaiting()
          && (completion.stream() == null || streams.add(completion.stream()))) {
        due.add(completion);
      }
    }
    return due;
  }

  private long nextCompletion() {
    while (!completions.isEmpty() && !completions.first().callback().isWaiting()) {
      completions.pollFirst();
    }
    return completions.isEmpty() ? FOREVER : completions.first().time();
  }

  void describe(Fingerprint state) {
    state.addTime(sleepsUntil);
    ready.stream().filter(Callback::isWaiting).forEach(callback -> state.add(callback.serial));
    for (Completion completion : completions) {
      if (completion.callback().isWaiting()) {
        state.add(-completion.callback().serial).addTime(completion.time());
        state.addTime(choices.slack().latestFinish(completion.time()));
      }
    }
  }

  static long requireDuration(long ms) {
    if (ms < 0) {
      throw new IllegalArgumentException("a duration cannot be negative, but got " + ms);
    }
    return ms;
  }

  private record Completion(long time, long order, Callback callback, @Nullable Object stream)
      implements Comparable<Completion> {
    @Override
    public int compareTo(Completion other) {
      return time != other.time ? Long.compare(time, other.time) : Long.compare(order, other.order);
    }
  }
}
