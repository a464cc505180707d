// Breaks failure: after a task that blocked the loop, its promise gets a handler only in the next immediate. Input: gap 10, run 0 blocks 4 ms and returns a rejected promise; the rejection is unhandled, and the schedule does not reject at once.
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
    return new Schedule(task, signal, () -> period - (now() - origin) % period).start();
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
      long began = now();
      Promise<Void> running = Promise.attempt(task);
      Runnable follow = () -> running.thenAccept(done -> plan(), this::stop);
      if (now() > began) {
        // The task has kept I/O waiting, so give it a turn.
        Node.setImmediate(follow);
      } else {
        follow.run();
      }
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
}
