// Breaks timers: the heap compares deadlines only, so equal deadlines lose their order. Input: timers a, b and c, each of 5 ms; they run as a c b.
package course.buildtheloop;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new SixPhases(host);
  }

  private record Timer(long id, long due, Runnable callback) {}

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final Deque<Runnable> immediates = new ArrayDeque<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Deque<Runnable> closing = new ArrayDeque<>();
    private final PriorityQueue<Timer> timers =
        new PriorityQueue<>(Comparator.comparingLong(Timer::due));
    private long nextId = 1;
    private int io;

    SixPhases(Host host) {
      this.host = host;
    }

    @Override
    public void run(Runnable script) {
      call(script);
      runTimers();
      while (hasQueued() || !timers.isEmpty() || io > 0) {
        runBatch(pending);
        for (Runnable callback : host.poll(timeout())) {
          io--;
          call(callback);
        }
        while (!pending.isEmpty()) {
          runBatch(pending);
        }
        runBatch(immediates);
        Deque<Runnable> batch = new ArrayDeque<>(closing);
        closing.clear();
        while (!batch.isEmpty()) {
          call(batch.removeLast());
        }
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
        return Math.max(0, timers.peek().due() - host.now());
      }
      return io > 0 ? Host.FOREVER : 0;
    }

    private void runBatch(Deque<Runnable> queue) {
      for (int left = queue.size(); left > 0; left--) {
        call(queue.poll());
      }
    }

    private void runTimers() {
      long time = host.now();
      while (!timers.isEmpty() && timers.peek().due() <= time) {
        call(timers.poll().callback());
      }
    }

    private void call(Runnable callback) {
      callback.run();
      do {
        while (!ticks.isEmpty()) {
          ticks.poll().run();
        }
        while (!microtasks.isEmpty()) {
          microtasks.poll().run();
        }
      } while (!ticks.isEmpty());
    }

    @Override
    public long setTimeout(Runnable callback, long ms) {
      Timer timer = new Timer(nextId++, host.now() + Math.max(1, ms), callback);
      timers.add(timer);
      return timer.id();
    }

    @Override
    public void clearTimeout(long id) {
      timers.removeIf(timer -> timer.id() == id);
    }

    @Override
    public void startIo(long ms, Runnable callback) {
      io++;
      host.startIo(ms, callback);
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
    public void setImmediate(Runnable callback) {
      immediates.add(callback);
    }

    @Override
    public void queuePending(Runnable callback) {
      pending.add(callback);
    }

    @Override
    public void queueClose(Runnable callback) {
      closing.add(callback);
    }
  }
}
