package course.buildtheloop;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.buildtheloop.*;

public class BuildTheLoop implements BuildTheLoopContract {
  @Override
  public Loop newLoop(Host host) {
    return new Loop() {
      private final Queue<Runnable> ticks = new LinkedList<>();
      private final Queue<Runnable> microtasks = new LinkedList<>();
      private final List<Runnable> immediates = new Vector<>();
      private final List<Runnable> pending = new Vector<>();
      private final List<Runnable> closing = new LinkedList<>();
      // A cleared timer keeps its slot here until it is due.
      private final NavigableMap<Long, List<Long>> slots = new TreeMap<>();
      private final Map<Long, Runnable> live = new Hashtable<>();
      private long nextId = Long.MIN_VALUE;
      private long io;

      @Override
      public void run(Runnable script) {
        call(script);
        for (timers(); queued() || waiting(); timers()) {
          batch(pending);
          List.copyOf(host.poll(timeout())).forEach(this::call);
          while (!pending.isEmpty()) {
            batch(pending);
          }
          batch(immediates);
          batch(closing);
        }
      }

      private boolean queued() {
        return immediates.size() + pending.size() + closing.size() > 0;
      }

      private boolean waiting() {
        return io > 0 || !live.isEmpty();
      }

      private long timeout() {
        if (queued() || !waiting()) {
          return 0;
        }
        return slots.isEmpty() ? Host.FOREVER : Math.max(0, slots.firstKey() - host.now());
      }

      private void timers() {
        SortedMap<Long, List<Long>> due = slots.headMap(host.now(), true);
        List<Long> ids = due.values().stream().flatMap(List::stream).toList();
        due.clear();
        for (Long id : ids) {
          Optional.ofNullable(live.remove(id)).ifPresent(this::call);
        }
      }

      private void batch(List<Runnable> queue) {
        Runnable[] batch = queue.toArray(Runnable[]::new);
        queue.clear();
        Arrays.asList(batch).forEach(this::call);
      }

      private void call(Runnable callback) {
        callback.run();
        while (ticks.size() + microtasks.size() > 0) {
          for (Queue<Runnable> queue : List.of(ticks, microtasks)) {
            for (Runnable next; (next = queue.poll()) != null; ) {
              next.run();
            }
          }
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
        long due = Math.addExact(host.now(), Math.max(1, ms));
        slots.computeIfAbsent(due, unused -> new ArrayList<>()).add(nextId);
        live.put(nextId, callback);
        return nextId++;
      }

      @Override
      public void clearTimeout(long id) {
        live.remove(id);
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
        closing.add(0, callback);
      }
    };
  }
}
