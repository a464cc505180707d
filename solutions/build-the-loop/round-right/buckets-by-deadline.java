package course.buildtheloop;

import java.util.*;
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
    // For each deadline, its timers by id, in the order they were set.
    private final TreeMap<Long, LinkedHashMap<Long, Runnable>> timers = new TreeMap<>();
    private final Map<Long, Long> dueOf = new HashMap<>();
    private long lastId;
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
        while (!pending.isEmpty()) runBatch(pending);
        runBatch(immediates);
        List<Runnable> batch = new ArrayList<>(closing);
        closing.clear();
        for (int i = batch.size() - 1; i >= 0; i--) call(batch.get(i));
        runTimers();
      }
    }

    private boolean hasQueued() {
      return !immediates.isEmpty() || !pending.isEmpty() || !closing.isEmpty();
    }

    private long timeout() {
      if (hasQueued()) return 0;
      if (!timers.isEmpty()) return Math.max(0, timers.firstKey() - host.now());
      return io > 0 ? Host.FOREVER : 0;
    }

    private void runBatch(Deque<Runnable> queue) {
      for (int left = queue.size(); left > 0; left--) call(queue.poll());
    }

    private void runTimers() {
      long now = host.now();
      while (!timers.isEmpty() && timers.firstKey() <= now) {
        Map.Entry<Long, Runnable> first = timers.firstEntry().getValue().entrySet().iterator().next();
        Runnable callback = first.getValue();
        clearTimeout(first.getKey());
        call(callback);
      }
    }

    private void call(Runnable callback) {
      callback.run();
      do {
        while (!ticks.isEmpty()) ticks.poll().run();
        while (!microtasks.isEmpty()) microtasks.poll().run();
      } while (!ticks.isEmpty());
    }

    @Override
    public long setTimeout(Runnable callback, long ms) {
      long due = host.now() + Math.max(1, ms);
      long id = ++lastId;
      timers.computeIfAbsent(due, unused -> new LinkedHashMap<>()).put(id, callback);
      dueOf.put(id, due);
      return id;
    }

    @Override
    public void clearTimeout(long id) {
      Long due = dueOf.remove(id);
      if (due == null) return;
      timers.get(due).remove(id);
      if (timers.get(due).isEmpty()) timers.remove(due);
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
