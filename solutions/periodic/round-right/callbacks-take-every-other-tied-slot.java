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
    private long startedAt;
    private boolean tookTie;

    Schedule(boolean onSlots, int ms, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.onSlots = onSlots;
      this.ms = ms;
      this.task = task;
      this.signal = signal;
    }

    Promise<Void> start() {
      signal.addEventListener(onAbort);
      run();
      return result.promise();
    }

    private void run() {
      if (signal.aborted()) {
        aborted();
        return;
      }
      startedAt = now();
      try {
        task.get().thenAccept(nothing -> ended(), this::stop);
      } catch (RuntimeException error) {
        stop(error);
      }
    }

    private void ended() {
      if (over) {
        return;
      }
      long past = (now() - origin) % ms;
      // Never take two tied slots in a row, so that blocking runs let the loop turn.
      tookTie = onSlots && past == 0 && now() > startedAt && !tookTie;
      if (tookTie) {
        run();
      } else {
        timer = setTimeout(this::run, onSlots ? ms - past : ms);
      }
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
