// Breaks stall: a long wait wakes a second early and asks again for the next slot, so a stall over both moments drops the run that was due. Input: period 60000, instant runs, other code blocks from 58000 to 61000; run 1 starts at 120000, not 61000.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(task, signal, () -> gap, false).start();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return new Schedule(task, signal, () -> period - (now() - origin) % period, true).start();
  }

  private static class Schedule {
    final Deferred<Void> result = Promise.withResolvers();
    final Supplier<Promise<Void>> task;
    final AbortSignal signal;
    final LongSupplier delay;
    final Runnable onAbort;
    sixphase.js.Timer timer;
    final boolean onSlots;
    boolean over;

    Schedule(Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay, boolean onSlots) {
      this.onSlots = onSlots;
      this.task = task;
      this.signal = signal;
      this.delay = delay;
      this.onAbort = () -> stop(signal.reason());
    }

    Promise<Void> start() {
      if (signal.aborted()) {
        result.reject(signal.reason());
      } else {
        signal.addEventListener(onAbort);
        queueMicrotask(() -> {
          if (!over) run();
        });
      }
      return result.promise();
    }

    void run() {
      Promise.attempt(task).thenAccept(done -> plan(), this::stop);
    }

    void plan() {
      if (over) return;
      long ms = delay.getAsLong();
      if (onSlots && ms > 30_000) {
        // Long timers are less exact: wake early and look at the clock again.
        timer = setTimeout(this::plan, ms - 1000);
      } else {
        timer = setTimeout(this::run, ms);
      }
    }

    void stop(RuntimeException error) {
      over = true;
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }
}
