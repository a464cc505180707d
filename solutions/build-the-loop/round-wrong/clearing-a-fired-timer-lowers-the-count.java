// Breaks clear: clearing a timer that has run lowers the count of timers again. Input: timers a at 1 ms, b at 2 ms and c at 10 ms, and b clears a; run returns at 2 ms and c never runs.
package course.buildtheloop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new SixPhases(host);
  }

  private record Alarm(long due, long id, Runnable callback) {}

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final Deque<Runnable> immediates = new ArrayDeque<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Deque<Runnable> closing = new ArrayDeque<>();
    private final PriorityQueue<Alarm> heap =
        new PriorityQueue<>(Comparator.comparingLong(Alarm::due).thenComparingLong(Alarm::id));
    private final Set<Long> cleared = new HashSet<>();
    private int timersLeft;
    private long lastId;
    private int io;

    SixPhases(Host host) {
      this.host = host;
    }

    @Override
    public void run(Runnable script) {
      call(script);
      timers();
      while (ready() || io > 0 || timersLeft > 0) {
        batch(pending);
        for (Runnable callback : host.poll(timeout())) {
          io--;
          call(callback);
        }
        while (!pending.isEmpty()) {
          batch(pending);
        }
        batch(immediates);
        batch(closing);
        timers();
      }
    }

    private boolean ready() {
      return !immediates.isEmpty() || !pending.isEmpty() || !closing.isEmpty();
    }

    private long timeout() {
      if (ready() || (io == 0 && timersLeft <= 0)) {
        return 0;
      }
      // A cleared timer stays in the heap until it is due.
      return heap.isEmpty() ? Host.FOREVER : Math.max(0, heap.peek().due() - host.now());
    }

    private void timers() {
      long now = host.now();
      while (!heap.isEmpty() && heap.peek().due() <= now) {
        Alarm alarm = heap.remove();
        if (!cleared.contains(alarm.id())) {
          timersLeft--;
          call(alarm.callback());
        }
      }
    }

    private void batch(Deque<Runnable> queue) {
      List<Runnable> callbacks = new ArrayList<>(queue);
      queue.clear();
      callbacks.forEach(this::call);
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
      long id = ++lastId;
      heap.add(new Alarm(host.now() + Math.max(1, ms), id, callback));
      timersLeft++;
      return id;
    }

    @Override
    public void clearTimeout(long id) {
      if (cleared.add(id)) {
        timersLeft--;
      }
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
