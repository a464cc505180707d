// Breaks timers: the poll time-out is worked out from the clock reading of the last timer pass, so busy time since then is slept again. Input: timer a for 1 ms is busy for 4 ms, and timer b is for 10 ms; b runs at 14, not at 10.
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
    private final PriorityQueue<Timer> timers =
        new PriorityQueue<>(Comparator.comparingLong(Timer::due).thenComparingLong(Timer::id));
    private long nextId;
    private long loopTime;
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
        for (Runnable callback : host.poll(timeout())) {
          io--;
          call(callback);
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
        return Math.max(0, timers.peek().due() - loopTime);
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
      loopTime = host.now();
      while (!timers.isEmpty() && timers.peek().due() <= loopTime) {
        call(timers.remove().callback());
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
      timers.add(new Timer(host.now() + Math.max(1, ms), ++nextId, callback));
      return nextId;
    }

    @Override
    public void clearTimeout(long id) {
      timers.removeIf(timer -> timer.id() == id);
    }

    @Override
    public void setImmediate(Runnable callback) {
      immediates.add(callback);
    }

    @Override
    public void startIo(long ms, Runnable callback) {
      io++;
      host.startIo(ms, callback);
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
