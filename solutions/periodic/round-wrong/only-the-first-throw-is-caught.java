// Breaks failure: the try is around the first run only, so a later throw escapes from the timer. Input: gap 10, a task that succeeds once and then throws; at 10 ms the error is uncaught and the promise never rejects.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(false, gap, task, signal).start();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(true, period, task, signal).start();
  }

  private static final class Schedule {
    private final boolean onSlots;
    private final int ms;
    private final Supplier<Promise<Void>> task;
    private final AbortSignal signal;
    private final long origin = now();
    private final Deferred<Void> result = Promise.withResolvers();
    private final Runnable onAbort = this::aborted;
    private Timer timer;
    private boolean over;

    Schedule(boolean onSlots, int ms, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.onSlots = onSlots;
      this.ms = ms;
      this.task = task;
      this.signal = signal;
    }

    Promise<Void> start() {
      signal.addEventListener(onAbort);
      try {
        run();
      } catch (RuntimeException error) {
        stop(error);
      }
      return result.promise();
    }

    private void run() {
      if (signal.aborted()) {
        aborted();
        return;
      }
      task.get().thenAccept(nothing -> ended(), this::stop);
    }

    private void ended() {
      if (over) {
        return;
      }
      timer = setTimeout(this::run, onSlots ? ms - (now() - origin) % ms : ms);
    }

    private void aborted() {
      stop(signal.reason());
    }

    private void stop(RuntimeException error) {
      over = true;
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }
}
