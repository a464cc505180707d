package course.buildtheloop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import sixphase.contracts.buildtheloop.BuildTheLoopContract;
import sixphase.contracts.buildtheloop.Host;
import sixphase.contracts.buildtheloop.Loop;

public class BuildTheLoop implements BuildTheLoopContract {
  private enum Phase { TIMERS, PENDING, POLL, CHECK, CLOSE, DONE }

  private record Alarm(long id, long due, Runnable callback) {}

  @Override
  public Loop newLoop(Host host) {
    return new Loop() {
      private final List<Runnable> ticks = new LinkedList<>();
      private final List<Runnable> microtasks = new LinkedList<>();
      private final List<Runnable> immediates = new LinkedList<>();
      private final List<Runnable> pending = new LinkedList<>();
      private final List<Runnable> closing = new ArrayList<>();
      private final List<Alarm> alarms = new ArrayList<>();
      private final Set<Long> inFlight = new HashSet<>();
      private long serial = 1000;

      @Override
      public void run(Runnable script) {
        call(script);
        Phase phase = Phase.TIMERS;
        while (phase != Phase.DONE) {
          phase = visit(phase);
        }
      }

      private Phase visit(Phase phase) {
        switch (phase) {
          case TIMERS:
            long time = host.now();
            while (!alarms.isEmpty() && alarms.get(0).due() <= time) call(alarms.remove(0).callback());
            return queued() + alarms.size() + inFlight.size() == 0 ? Phase.DONE : Phase.PENDING;
          case PENDING:
            for (int left = pending.size(); left > 0; left--) call(pending.remove(0));
            return Phase.POLL;
          case POLL:
            long timeout = inFlight.isEmpty() ? 0 : Host.FOREVER;
            if (!alarms.isEmpty()) timeout = Math.max(alarms.get(0).due() - host.now(), 0);
            host.poll(queued() > 0 ? 0 : timeout).forEach(this::call);
            while (!pending.isEmpty()) call(pending.remove(0));
            return Phase.CHECK;
          case CHECK:
            for (int left = immediates.size(); left > 0; left--) call(immediates.remove(0));
            return Phase.CLOSE;
          case CLOSE:
            // Newer callbacks are appended, so they stay above the index.
            for (int i = closing.size() - 1; i >= 0; i--) call(closing.remove(i));
            return Phase.TIMERS;
          default:
            throw new IllegalStateException("no such phase: " + phase);
        }
      }

      private int queued() {
        return immediates.size() + pending.size() + closing.size();
      }

      private void call(Runnable callback) {
        callback.run();
        while (ticks.size() + microtasks.size() > 0) {
          while (!ticks.isEmpty()) ticks.remove(0).run();
          while (!microtasks.isEmpty()) microtasks.remove(0).run();
        }
      }

      @Override
      public long setTimeout(Runnable callback, long ms) {
        Alarm alarm = new Alarm(serial++, host.now() + Math.max(ms, 1), callback);
        int at = alarms.size();
        while (at > 0 && alarms.get(at - 1).due() > alarm.due()) at--;
        alarms.add(at, alarm);
        return alarm.id();
      }

      @Override
      public void clearTimeout(long id) {
        alarms.removeIf(alarm -> alarm.id() == id);
      }

      @Override
      public void startIo(long ms, Runnable callback) {
        Long token = serial++;
        inFlight.add(token);
        host.startIo(
            ms,
            () -> {
              inFlight.remove(token);
              callback.run();
            });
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
    };
  }
}
