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

  private record Alarm(long due, long id, Runnable callback) {}

  private static final class SixPhases implements Loop {
    private final Host host;
    private final Deque<Runnable> ticks = new ArrayDeque<>();
    private final Deque<Runnable> microtasks = new ArrayDeque<>();
    private final Deque<Runnable> immediates = new ArrayDeque<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();
    private final Deque<Runnable> closing = new ArrayDeque<>();
    private final TreeSet<Alarm> timers =
        new TreeSet<>(Comparator.comparingLong(Alarm::due).thenComparingLong(Alarm::id));
    private final Map<Long, Alarm> byId = new HashMap<>();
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
      if (!timers.isEmpty()) return Math.max(0, timers.first().due() - host.now());
      return io > 0 ? Host.FOREVER : 0;
    }

    private void runBatch(Deque<Runnable> queue) {
      for (int left = queue.size(); left > 0; left--) call(queue.poll());
    }

    private void runTimers() {
      long now = host.now();
      while (!timers.isEmpty() && timers.first().due() <= now) {
        Alarm alarm = timers.pollFirst();
        byId.remove(alarm.id());
        call(alarm.callback());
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
      Alarm alarm = new Alarm(host.now() + Math.max(1, ms), ++lastId, callback);
      timers.add(alarm);
      byId.put(alarm.id(), alarm);
      return alarm.id();
    }

    @Override
    public void clearTimeout(long id) {
      Alarm alarm = byId.remove(id);
      if (alarm != null) timers.remove(alarm);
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
