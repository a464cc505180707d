package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(false, gap, task, signal).begin();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(true, period, task, signal).begin();
  }

  private static final class Schedule {
    final Deferred<Void> result = Promise.withResolvers();
    final long origin = now();
    final boolean onSlots;
    final long ms;
    final Supplier<Promise<Void>> task;
    final AbortSignal signal;
    final Runnable onAbort;
    Timer timer;
    boolean tookTie;

    Schedule(boolean onSlots, long ms, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.onSlots = onSlots;
      this.ms = ms;
      this.task = task;
      this.signal = signal;
      onAbort = () -> stop(signal.reason());
    }

    Promise<Void> begin() {
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      signal.addEventListener(onAbort);
      run();
      return result.promise();
    }

    void run() {
      long started = now();
      try {
        task.get().thenAccept(ignored -> ended(started), this::stop);
      } catch (RuntimeException error) {
        stop(error);
      }
    }

    void ended(long started) {
      if (signal.aborted()) {
        return;
      }
      long pastSlot = onSlots ? (now() - origin) % ms : 0;
      // Never take two ties in a row, so that blocking runs let the loop turn.
      tookTie = onSlots && pastSlot == 0 && now() > started && !tookTie;
      if (tookTie) {
        run();
      } else {
        timer = setTimeout(this::run, ms - pastSlot);
      }
    }

    void stop(RuntimeException error) {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }
}
