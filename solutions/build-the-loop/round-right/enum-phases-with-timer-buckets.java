package course.buildtheloop;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.buildtheloop.*;

public class BuildTheLoop implements BuildTheLoopContract {
  private enum Line {
    TICK,
    MICROTASK,
    PENDING,
    CHECK,
    CLOSE
  }

  private enum Phase {
    PENDING(loop -> loop.batch(Line.PENDING)),
    POLL(Engine::poll),
    CHECK(loop -> loop.batch(Line.CHECK)),
    CLOSE(loop -> loop.batch(Line.CLOSE)),
    TIMERS(Engine::timers);

    final Consumer<Engine> work;

    Phase(Consumer<Engine> work) {
      this.work = work;
    }

    Phase next() {
      return values()[(ordinal() + 1) % values().length];
    }
  }

  @Override
  public Loop newLoop(Host host) {
    return new Engine(host);
  }

  private static final class Engine implements Loop {
    final Host host;
    final Map<Line, LinkedList<Runnable>> lines = new EnumMap<>(Line.class);
    final TreeMap<Long, Map<Long, Runnable>> buckets = new TreeMap<>();
    final Map<Long, Long> dueOf = new HashMap<>();
    long lastId = 1L << 40;
    int io;

    Engine(Host host) {
      this.host = host;
      for (Line line : Line.values()) {
        lines.put(line, new LinkedList<>());
      }
    }

    @Override
    public void run(Runnable script) {
      call(script);
      // The loop may end between any two phases, once nothing is left.
      for (Phase phase = Phase.TIMERS;
          queued() || io > 0 || !buckets.isEmpty();
          phase = phase.next()) {
        phase.work.accept(this);
      }
      assert dueOf.isEmpty();
    }

    boolean has(Line line) {
      return !lines.get(line).isEmpty();
    }

    boolean queued() {
      return has(Line.PENDING) || has(Line.CHECK) || has(Line.CLOSE);
    }

    void call(Runnable callback) {
      callback.run();
      while (has(Line.TICK) || has(Line.MICROTASK)) {
        for (Line line : List.of(Line.TICK, Line.MICROTASK)) {
          while (has(line)) {
            lines.get(line).remove().run();
          }
        }
      }
    }

    void batch(Line line) {
      lines.put(line, new LinkedList<>()).forEach(this::call);
    }

    void poll() {
      long timeout = Host.FOREVER;
      if (queued()) {
        timeout = 0;
      } else if (!buckets.isEmpty()) {
        timeout = Math.max(0, buckets.firstKey() - host.now());
      }
      List<Runnable> ready = host.poll(timeout);
      io -= ready.size();
      ready.forEach(this::call);
      while (has(Line.PENDING)) {
        batch(Line.PENDING);
      }
    }

    void timers() {
      long now = host.now();
      while (!buckets.isEmpty() && buckets.firstKey() <= now) {
        var first = buckets.firstEntry().getValue().entrySet().iterator().next();
        Runnable callback = first.getValue();
        clearTimeout(first.getKey());
        call(callback);
      }
    }

    @Override
    public long setTimeout(Runnable callback, long ms) {
      long due = Math.addExact(host.now(), Math.max(1, ms));
      dueOf.put(--lastId, due);
      buckets.computeIfAbsent(due, key -> new LinkedHashMap<>()).put(lastId, callback);
      return lastId;
    }

    @Override
    public void clearTimeout(long id) {
      Long due = dueOf.remove(id);
      if (due != null) {
        buckets.get(due).remove(id);
        if (buckets.get(due).isEmpty()) {
          buckets.remove(due);
        }
      }
    }

    @Override
    public void startIo(long ms, Runnable callback) {
      io++;
      host.startIo(ms, callback);
    }

    @Override
    public void nextTick(Runnable callback) {
      lines.get(Line.TICK).add(callback);
    }

    @Override
    public void queueMicrotask(Runnable callback) {
      lines.get(Line.MICROTASK).add(callback);
    }

    @Override
    public void setImmediate(Runnable callback) {
      lines.get(Line.CHECK).add(callback);
    }

    @Override
    public void queuePending(Runnable callback) {
      lines.get(Line.PENDING).add(callback);
    }

    @Override
    public void queueClose(Runnable callback) {
      lines.get(Line.CLOSE).addFirst(callback);
    }
  }
}
