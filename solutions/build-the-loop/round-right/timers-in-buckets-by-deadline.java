package course.buildtheloop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new SixPhases(host);
  }

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final Deque<Runnable> immediates = new ArrayDeque<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Deque<Runnable> closing = new ArrayDeque<>();
    // For each deadline, its timers by id, oldest first.
    private final TreeMap<Long, TreeMap<Long, Runnable>> timers = new TreeMap<>();
    private final Map<Long, Long> deadlines = new HashMap<>();
    private long nextId;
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
        poll();
        while (!pending.isEmpty()) {
          runBatch(pending);
        }
        runBatch(immediates);
        runClose();
        runTimers();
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

    private boolean hasQueued() {
      return !immediates.isEmpty() || !pending.isEmpty() || !closing.isEmpty();
    }

    private long timeout() {
      if (hasQueued()) {
        return 0;
      }
      if (!timers.isEmpty()) {
        return Math.max(0, timers.firstKey() - host.now());
      }
      return io > 0 ? Host.FOREVER : 0;
    }

    private void poll() {
      for (Runnable callback : host.poll(timeout())) {
        call(callback);
      }
    }

    private void runBatch(Deque<Runnable> queue) {
      for (int left = queue.size(); left > 0; left--) {
        call(queue.poll());
      }
    }

    private void runClose() {
      Deque<Runnable> batch = new ArrayDeque<>(closing);
      closing.clear();
      while (!batch.isEmpty()) {
        call(batch.pollLast());
      }
    }

    private void runTimers() {
      long now = host.now();
      while (!timers.isEmpty() && timers.firstKey() <= now) {
        Map.Entry<Long, Runnable> first = timers.firstEntry().getValue().firstEntry();
        Runnable callback = first.getValue();
        clearTimeout(first.getKey());
        call(callback);
      }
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
      long id = nextId++;
      long due = host.now() + (ms < 1 ? 1 : ms);
      deadlines.put(id, due);
      timers.computeIfAbsent(due, time -> new TreeMap<>()).put(id, callback);
      return id;
    }

    @Override
    public void clearTimeout(long id) {
      Long due = deadlines.remove(id);
      if (due != null) {
        timers.get(due).remove(id);
        if (timers.get(due).isEmpty()) {
          timers.remove(due);
        }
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
            io--;
            callback.run();
          });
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
