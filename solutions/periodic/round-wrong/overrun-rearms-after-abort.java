// Breaks abort: the tick is set again after a task that blocked past a slot, even if that task aborted the signal. Input: period 10, run 0 blocks 12 ms and aborts the signal before it returns; run 1 starts at 20 all the same.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(task, signal, () -> gap).start();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return new Ticker(task, signal, () -> period - (now() - origin) % period).start();
  }

  private static class Schedule {
    final Deferred<Void> result = Promise.withResolvers();
    final Supplier<Promise<Void>> task;
    final AbortSignal signal;
    final LongSupplier delay;
    final Runnable onAbort;
    sixphase.js.Timer timer;
    boolean over;

    Schedule(Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay) {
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
      if (!over) timer = setTimeout(this::run, delay.getAsLong());
    }

    void stop(RuntimeException error) {
      over = true;
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }

  /** Ticks on every slot, and starts a run unless one is in flight. */
  private static final class Ticker extends Schedule {
    long due;
    boolean inFlight;

    Ticker(Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay) {
      super(task, signal, delay);
    }

    void arm() {
      clearTimeout(timer);
      long ms = delay.getAsLong();
      due = now() + ms;
      timer = setTimeout(this::run, ms);
    }

    @Override
    void run() {
      arm();
      if (inFlight) return;
      inFlight = true;
      Promise<Void> running = Promise.attempt(task);
      // The task may have blocked the loop past the next tick.
      if (now() > due) arm();
      running.thenAccept(done -> ended(), this::stop);
    }

    void ended() {
      inFlight = false;
      if (!over && now() > due) arm();
    }
  }
}
