// Breaks rate: taking the slot on which a run ends moves the slot marker by one period only, so the slot can be taken again. Input: period 10, run 0 takes 20 ms and the later runs end at once; runs 1 and 2 both start at 20.
package course.periodic;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(gap, false, task, signal).begin();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(period, true, task, signal).begin();
  }

  private static final class Schedule {
    private final long ms;
    private final boolean onSlots;
    private final Supplier<Promise<Void>> task;
    private final AbortSignal signal;
    private final long origin = now();
    private final Deferred<Void> result = Promise.withResolvers();
    private final Runnable onAbort = this::aborted;
    private long startedAt;
    private long lastDue = origin;
    private Runnable cancelWait = () -> {};
    private long slot = origin;
    private boolean over;

    Schedule(long ms, boolean onSlots, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.ms = ms;
      this.onSlots = onSlots;
      this.task = task;
      this.signal = signal;
    }

    Promise<Void> begin() {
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
      Promise<Void> run;
      try {
        run = task.get();
      } catch (RuntimeException error) {
        stop(error);
        return;
      }
      // A run that was settled on return ended then, however late its handler runs.
      long returnedAt = now();
      boolean[] waited = {false};
      run.thenAccept(done -> ended(waited[0] ? now() : returnedAt), this::stop);
      queueMicrotask(() -> waited[0] = true);
    }

    private void ended(long end) {
      if (over) {
        return;
      }
      long due = onSlots ? end + ms - (end - origin) % ms : end + ms;
      if (onSlots && end > slot && (end - origin) % ms == 0 && startedAt == lastDue) {
        // The run ended on a later slot, so take that slot.
        slot += ms;
        due = end;
      } else {
        slot = due;
      }
      lastDue = due;
      if (due > now()) {
        Timer timer = setTimeout(this::run, due - now());
        cancelWait = () -> clearTimeout(timer);
      } else {
        Immediate immediate = setImmediate(this::run);
        cancelWait = () -> clearImmediate(immediate);
      }
    }

    private void aborted() {
      stop(new AbortError(signal.reason()));
    }

    private void stop(RuntimeException error) {
      over = true;
      cancelWait.run();
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }
}
