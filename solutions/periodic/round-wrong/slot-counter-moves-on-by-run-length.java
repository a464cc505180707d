// Breaks skip: the slots to skip are counted from the run's length, not from its end. Input: period 10, runs of 3 ms, the loop blocked from 5 to 38; the run from 38 to 41 is followed by one at 42, not at 50.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            await(task.get());
            await(sleep(gap, signal));
          }
        };
    return async(body);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            long started = now();
            long slot = (started - origin) / period;
            await(task.get());
            long skipped = (now() - started) / period;
            long due = origin + (slot + skipped + 1) * period;
            await(sleep(Math.max(0, due - now()), signal));
          }
        };
    return async(body);
  }
}
