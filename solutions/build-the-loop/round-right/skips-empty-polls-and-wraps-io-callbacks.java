package course.buildtheloop;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.buildtheloop.*;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new SixPhases(host);
  }

  private record Timer(long due, long id, Runnable callback) {}

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final Deque<Runnable> immediates = new ArrayDeque<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Deque<Runnable> closing = new ArrayDeque<>();
    private final TreeSet<Timer> timers =
        new TreeSet<>(Comparator.comparingLong(Timer::due).thenComparingLong(Timer::id));
    private final List<Timer> issued = new ArrayList<>();
    private int io;

    SixPhases(Host host) {
      this.host = host;
    }

    @Override
    public void run(Runnable script) {
      call(script);
      runTimers();
      while (hasQueued() || io > 0 || !timers.isEmpty()) {
        runBatch(pending);
        long timeout = timeout();
        // With no I/O and no time to sleep, a poll would change nothing.
        if (io > 0 || timeout > 0) {
          List.copyOf(host.poll(timeout)).forEach(Runnable::run);
        }
        while (!pending.isEmpty()) {
          runBatch(pending);
        }
        runBatch(immediates);
        runClose();
        runTimers();
      }
    }

    private boolean hasQueued() {
      return !immediates.isEmpty() || !pending.isEmpty() || !closing.isEmpty();
    }

    private long timeout() {
      if (hasQueued()) {
        return 0;
      }
      if (!timers.isEmpty()) {
        return Math.max(0, timers.first().due() - host.now());
      }
      return io > 0 ? Host.FOREVER : 0;
    }

    private void runBatch(Deque<Runnable> queue) {
      for (int left = queue.size(); left > 0; left--) {
        call(queue.remove());
      }
    }

    private void runClose() {
      List<Runnable> batch = new ArrayList<>(closing);
      closing.clear();
      batch.forEach(this::call);
    }

    private void runTimers() {
      long now = host.now();
      while (!timers.isEmpty() && timers.first().due() <= now) {
        call(timers.pollFirst().callback());
      }
    }

    private void call(Runnable callback) {
      callback.run();
      do {
        while (!ticks.isEmpty()) {
          ticks.remove().run();
        }
        while (!microtasks.isEmpty()) {
          microtasks.remove().run();
        }
      } while (!ticks.isEmpty());
    }

    @Override
    public void nextTick(Runnable callback) {
      ticks.add(callback);
    }

    @Override
    public void queueMicrotask(Runnable callback) {
      microtasks.add(callback);
    }

    @Override
    public long setTimeout(Runnable callback, long ms) {
      Timer timer = new Timer(host.now() + Math.max(1, ms), issued.size(), callback);
      issued.add(timer);
      timers.add(timer);
      return timer.id();
    }

    @Override
    public void clearTimeout(long id) {
      if (id >= 0 && id < issued.size()) {
        timers.remove(issued.get((int) id));
      }
    }

    @Override
    public void setImmediate(Runnable callback) {
      immediates.add(callback);
    }

    @Override
    public void startIo(long ms, Runnable callback) {
      io++;
      host.startIo(
          ms,
          () -> {
            call(callback);
            io--;
          });
    }

    @Override
    public void queuePending(Runnable callback) {
      pending.add(callback);
    }

    @Override
    public void queueClose(Runnable callback) {
      closing.push(callback);
    }
  }
}
