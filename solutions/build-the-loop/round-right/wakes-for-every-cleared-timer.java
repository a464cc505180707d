package course.buildtheloop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new SixPhases(host);
  }

  private record Alarm(long deadline, long id, Runnable callback) {}

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final List<Runnable> pending = new ArrayList<>();
    private final List<Runnable> immediates = new ArrayList<>();
    private final List<Runnable> closing = new ArrayList<>();
    private final TreeSet<Alarm> timers =
        new TreeSet<>(Comparator.comparingLong(Alarm::deadline).thenComparingLong(Alarm::id));
    private final Map<Long, Alarm> live = new HashMap<>();
    private long nextId = Long.MIN_VALUE;
    private int io;

    SixPhases(Host host) {
      this.host = host;
    }

    @Override
    public void run(Runnable script) {
      call(script);
      runTimers();
      while (isAlive()) {
        runBatch(pending);
        poll();
        while (!pending.isEmpty()) {
          runBatch(pending);
        }
        runBatch(immediates);
        Collections.reverse(closing);
        runBatch(closing);
        runTimers();
      }
    }

    private void call(Runnable callback) {
      callback.run();
      drain();
      assert ticks.isEmpty() && microtasks.isEmpty();
    }

    private void drain() {
      do {
        while (!ticks.isEmpty()) {
          ticks.remove().run();
        }
        while (!microtasks.isEmpty()) {
          microtasks.remove().run();
        }
      } while (!ticks.isEmpty());
    }

    private void runBatch(List<Runnable> queue) {
      List<Runnable> batch = List.copyOf(queue);
      queue.clear();
      batch.forEach(this::call);
    }

    private void runTimers() {
      long now = host.now();
      while (!timers.isEmpty() && timers.first().deadline() <= now) {
        Alarm alarm = timers.pollFirst();
        if (live.remove(alarm.id()) != null) {
          call(alarm.callback());
        }
      }
    }

    private void poll() {
      for (Runnable callback : host.poll(timeout())) {
        io--;
        call(callback);
      }
    }

    private long timeout() {
      if (hasQueued() || !isAlive()) {
        return 0;
      }
      return timers.isEmpty() ? Host.FOREVER : Math.max(0, timers.first().deadline() - host.now());
    }

    private boolean hasQueued() {
      return !pending.isEmpty() || !immediates.isEmpty() || !closing.isEmpty();
    }

    private boolean isAlive() {
      return hasQueued() || io > 0 || !live.isEmpty();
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
      Alarm alarm = new Alarm(host.now() + Math.max(1, ms), nextId++, callback);
      timers.add(alarm);
      live.put(alarm.id(), alarm);
      return alarm.id();
    }

    @Override
    public void clearTimeout(long id) {
      // The alarm stays, and is skipped when it is due.
      live.remove(id);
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
      closing.add(callback);
    }
  }
}
