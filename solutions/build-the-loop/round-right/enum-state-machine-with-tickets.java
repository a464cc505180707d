package course.buildtheloop;

import java.math.BigInteger;
import java.util.*;
import java.util.function.*;
import sixphase.contracts.buildtheloop.*;

public class BuildTheLoop implements BuildTheLoopContract {
  private enum Line {
    TICK,
    MICROTASK,
    PENDING,
    IMMEDIATE,
    CLOSE
  }

  private enum Phase {
    TIMERS,
    PENDING,
    POLL,
    CHECK,
    CLOSE,
    DONE
  }

  private record Alarm(BigInteger due, int ticket, Runnable callback) {}

  /** The host holds only a ticket for each I/O. */
  private record Ticket(int number, Map<Integer, Runnable> book) implements Runnable {
    @Override
    public void run() {
      book.remove(number).run();
    }
  }

  @Override
  public Loop newLoop(Host host) {
    return new Loop() {
      private final Map<Line, Deque<Runnable>> lines = new EnumMap<>(Line.class);
      private final Map<Integer, Runnable> io = new TreeMap<>();
      private final Map<Long, Alarm> alarms = new TreeMap<>();
      private final NavigableSet<Alarm> agenda =
          new TreeSet<>(Comparator.comparing(Alarm::due).thenComparingInt(Alarm::ticket));
      private int tickets;

      @Override
      public void run(Runnable script) {
        call(script);
        Phase phase = Phase.TIMERS;
        while (phase != Phase.DONE) {
          phase = visit(phase);
        }
        System.out.println("the loop ends at " + host.now());
        assert agenda.isEmpty() && io.isEmpty();
      }

      private Phase visit(Phase phase) {
        return switch (phase) {
          case TIMERS -> {
            BigInteger time = clock();
            while (!agenda.isEmpty() && agenda.first().due().compareTo(time) <= 0) {
              Alarm alarm = agenda.first();
              clearTimeout(~alarm.ticket());
              call(alarm.callback());
            }
            yield queued() || !agenda.isEmpty() || !io.isEmpty() ? Phase.PENDING : Phase.DONE;
          }
          case PENDING -> batch(Line.PENDING, Phase.POLL);
          case POLL -> {
            host.poll(timeout()).iterator().forEachRemaining(this::call);
            while (!line(Line.PENDING).isEmpty()) {
              call(line(Line.PENDING).remove());
            }
            yield Phase.CHECK;
          }
          case CHECK -> batch(Line.IMMEDIATE, Phase.CLOSE);
          case CLOSE -> batch(Line.CLOSE, Phase.TIMERS);
          case DONE -> throw new IllegalStateException("the loop has ended");
        };
      }

      private Phase batch(Line line, Phase next) {
        Optional.ofNullable(lines.remove(line)).ifPresent(batch -> batch.forEach(this::call));
        return next;
      }

      private long timeout() {
        if (queued()) {
          return 0;
        }
        if (agenda.isEmpty()) {
          return io.isEmpty() ? 0 : Host.FOREVER;
        }
        return agenda.first().due().subtract(clock()).max(BigInteger.ZERO).longValueExact();
      }

      private boolean queued() {
        return !lines.values().stream().allMatch(Deque::isEmpty);
      }

      private BigInteger clock() {
        return BigInteger.valueOf(host.now());
      }

      private Deque<Runnable> line(Line line) {
        return lines.computeIfAbsent(line, unused -> new ArrayDeque<>());
      }

      private void call(Runnable callback) {
        callback.run();
        do {
          empty(line(Line.TICK));
          empty(line(Line.MICROTASK));
        } while (!line(Line.TICK).isEmpty());
      }

      private void empty(Deque<Runnable> queue) {
        while (!queue.isEmpty()) {
          queue.remove().run();
        }
      }

      @Override
      public void nextTick(Runnable callback) {
        line(Line.TICK).add(callback);
      }

      @Override
      public void queueMicrotask(Runnable callback) {
        line(Line.MICROTASK).add(callback);
      }

      @Override
      public long setTimeout(Runnable callback, long ms) {
        Alarm alarm =
            new Alarm(clock().add(BigInteger.valueOf(Math.max(1, ms))), tickets++, callback);
        long id = ~alarm.ticket();
        agenda.add(alarm);
        alarms.put(id, alarm);
        return id;
      }

      @Override
      public void clearTimeout(long id) {
        Optional.ofNullable(alarms.remove(id)).ifPresent(agenda::remove);
      }

      @Override
      public void setImmediate(Runnable callback) {
        line(Line.IMMEDIATE).add(callback);
      }

      @Override
      public void startIo(long ms, Runnable callback) {
        io.put(tickets, callback);
        host.startIo(ms, new Ticket(tickets++, io));
      }

      @Override
      public void queuePending(Runnable callback) {
        line(Line.PENDING).add(callback);
      }

      @Override
      public void queueClose(Runnable callback) {
        line(Line.CLOSE).push(callback);
      }
    };
  }
}
