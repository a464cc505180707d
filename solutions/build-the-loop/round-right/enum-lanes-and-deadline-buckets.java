package course.buildtheloop;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  private enum Lane { TICK, MICROTASK, PENDING, CHECK, CLOSE }

  @Override
  public Loop newLoop(Host host) {
    return new Engine(host);
  }

  private static final class Engine implements Loop {
    private final Map<Lane, LinkedList<Runnable>> lanes = new EnumMap<>(Lane.class);
    private final TreeMap<Long, LinkedHashMap<Long, Runnable>> buckets = new TreeMap<>();
    private final Map<Long, Long> deadlineOf = new HashMap<>();
    private final Host host;
    private long nextId = -1;
    private long ioStarted;
    private long ioFinished;

    Engine(Host host) {
      this.host = host;
      for (Lane lane : Lane.values()) {
        lanes.put(lane, new LinkedList<>());
      }
    }

    @Override
    public void run(Runnable script) {
      call(script);
      for (timers(); hasReadyWork() || !buckets.isEmpty() || ioStarted > ioFinished; timers()) {
        take(Lane.PENDING).forEach(this::call);
        for (Runnable callback : host.poll(timeout())) {
          ioFinished++;
          call(callback);
        }
        while (has(Lane.PENDING)) {
          take(Lane.PENDING).forEach(this::call);
        }
        take(Lane.CHECK).forEach(this::call);
        take(Lane.CLOSE).descendingIterator().forEachRemaining(this::call);
      }
    }

    private boolean has(Lane lane) {
      return !lanes.get(lane).isEmpty();
    }

    private LinkedList<Runnable> take(Lane lane) {
      return lanes.put(lane, new LinkedList<>());
    }

    private boolean hasReadyWork() {
      return Stream.of(Lane.PENDING, Lane.CHECK, Lane.CLOSE).anyMatch(this::has);
    }

    private long timeout() {
      if (hasReadyWork()) {
        return 0;
      }
      if (!buckets.isEmpty()) {
        return Math.max(0, buckets.firstKey() - host.now());
      }
      return ioStarted > ioFinished ? Host.FOREVER : 0;
    }

    private void call(Runnable callback) {
      callback.run();
      do {
        for (Lane lane : List.of(Lane.TICK, Lane.MICROTASK)) {
          while (has(lane)) {
            take(lane).forEach(Runnable::run);
          }
        }
      } while (has(Lane.TICK));
    }

    private void timers() {
      long time = host.now();
      while (buckets.floorKey(time) != null) {
        var first = buckets.firstEntry().getValue().entrySet().iterator().next();
        Runnable callback = first.getValue();
        clearTimeout(first.getKey());
        call(callback);
      }
    }

    @Override
    public long setTimeout(Runnable callback, long ms) {
      long id = nextId--;
      long deadline = host.now() + (ms < 1 ? 1 : ms);
      deadlineOf.put(id, deadline);
      buckets.computeIfAbsent(deadline, unused -> new LinkedHashMap<>()).put(id, callback);
      return id;
    }

    @Override
    public void clearTimeout(long id) {
      Long deadline = deadlineOf.remove(id);
      if (deadline != null) {
        buckets.get(deadline).remove(id);
        if (buckets.get(deadline).isEmpty()) {
          buckets.remove(deadline);
        }
      }
    }

    @Override
    public void startIo(long ms, Runnable callback) {
      ioStarted++;
      host.startIo(ms, callback);
    }

    @Override
    public void nextTick(Runnable callback) {
      lanes.get(Lane.TICK).add(callback);
    }

    @Override
    public void queueMicrotask(Runnable callback) {
      lanes.get(Lane.MICROTASK).add(callback);
    }

    @Override
    public void setImmediate(Runnable callback) {
      lanes.get(Lane.CHECK).add(callback);
    }

    @Override
    public void queuePending(Runnable callback) {
      lanes.get(Lane.PENDING).add(callback);
    }

    @Override
    public void queueClose(Runnable callback) {
      lanes.get(Lane.CLOSE).add(callback);
    }
  }
}
