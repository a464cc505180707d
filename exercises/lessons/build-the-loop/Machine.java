package sixphase.scenarios.buildtheloop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;
import sixphase.loop.Halt;

/** A simulated host that runs one program on a loop, and stops a loop that would never return. */
public final class Machine implements Host {
  private static final int MOST_IDLE_CALLS = 20_000;
  private static final long LONGEST_SLEEP_MS = 1L << 40;

  private final TreeMap<Long, List<Runnable>> ioByFinish = new TreeMap<>();
  private final Map<String, Long> timerIds = new HashMap<>();
  private final Watcher watcher;
  private final long clockAtStart;
  private long now;
  private int idleCalls;

  /** Is told what happens. */
  public interface Watcher {
    /** A callback is about to run its body. */
    void runs(Step step, long now);

    /** The program is about to take a step. */
    default void takes(Step step) {}

    /** What the loop is given for a step's callback. */
    default Runnable handOver(Step step, Runnable callback) {
      return callback;
    }

    /** The poll phase is about to sleep. */
    default void sleeps(long ms) {}
  }

  /** The loop cannot go on, or would never return. The message says what it did instead. */
  static final class Stuck extends Halt {
    Stuck(String message) {
      super(message);
    }
  }

  public Machine(Watcher watcher) {
    this(watcher, 0);
  }

  /** The watcher's times count from the start, whatever the loop's clock shows then. */
  Machine(Watcher watcher, long clockAtStart) {
    this.clockAtStart = clockAtStart;
    this.watcher = watcher;
  }

  public void run(BuildTheLoopContract maker, List<Step> script) {
    Loop loop = maker.newLoop(this);
    loop.run(() -> script.forEach(step -> take(step, loop)));
  }

  @Override
  public long now() {
    if (++idleCalls > MOST_IDLE_CALLS) {
      throw new Stuck(
          "kept asking the host without running a callback or returning. Waiting for the clock in a"
              + " loop does not move it: only a poll with a time-out above 0 does");
    }
    return clockAtStart + now;
  }

  @Override
  public void startIo(long ms, Runnable callback) {
    ioByFinish.computeIfAbsent(now + ms, time -> new ArrayList<>()).add(callback);
  }

  @Override
  public List<Runnable> poll(long timeoutMs) {
    if (timeoutMs < 0) {
      throw new Stuck("gave poll a time-out of " + timeoutMs + " ms, which cannot be negative");
    }
    long from = now() - clockAtStart;
    long sleep =
        ioByFinish.isEmpty() ? timeoutMs : Math.min(timeoutMs, ioByFinish.firstKey() - from);
    if (sleep > LONGEST_SLEEP_MS) {
      throw new Stuck("went to sleep for ever in poll, with no I/O that could wake it");
    }
    if (sleep > 0) {
      watcher.sleeps(sleep);
      now += sleep;
    }
    List<Runnable> done = new ArrayList<>();
    while (!ioByFinish.isEmpty() && ioByFinish.firstKey() <= now) {
      done.addAll(ioByFinish.pollFirstEntry().getValue());
    }
    return done;
  }

  private void take(Step step, Loop loop) {
    idleCalls = 0;
    watcher.takes(step);
    Runnable own =
        () -> {
          idleCalls = 0;
          watcher.runs(step, now);
          step.body().forEach(inner -> take(inner, loop));
        };
    Runnable callback = watcher.handOver(step, own);
    switch (step.kind()) {
      case TICK -> loop.nextTick(callback);
      case MICROTASK -> loop.queueMicrotask(callback);
      case TIMEOUT -> timerIds.put(step.name(), loop.setTimeout(callback, step.ms()));
      case IMMEDIATE -> loop.setImmediate(callback);
      case IO -> loop.startIo(step.ms(), callback);
      case PENDING -> loop.queuePending(callback);
      case CLOSE -> loop.queueClose(callback);
      case BUSY -> now += step.ms();
      case CLEAR -> {
        if (timerIds.containsKey(step.name())) {
          loop.clearTimeout(timerIds.get(step.name()));
        }
      }
    }
  }
}
