// Breaks exit: with no timer the time-out is FOREVER, even if there is no I/O either. Input: a script that queues one pending callback; after it has run, poll sleeps for ever and run does not return.
package course.buildtheloop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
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
    private long lastId;
    private int io;

    SixPhases(Host host) {
      this.host = host;
    }

    @Override
    public void run(Runnable script) {
      call(script);
      timers();
      while (ready() || io > 0 || !heap.isEmpty()) {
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
      if (ready()) {
        return 0;
      }
      return heap.isEmpty() ? Host.FOREVER : Math.max(0, heap.peek().due() - host.now());
    }

    private void timers() {
      long now = host.now();
      while (!heap.isEmpty() && heap.peek().due() <= now) {
        call(heap.remove().callback());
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
      return id;
    }

    @Override
    public void clearTimeout(long id) {
      heap.removeIf(alarm -> alarm.id() == id);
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
