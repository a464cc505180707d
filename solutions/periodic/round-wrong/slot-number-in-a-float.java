// Breaks skip: the slot number is worked out in a float, which loses single milliseconds after 4.6 hours. Input: period 1000, the first run takes 36,000,001 ms; the next starts at 36,000,002, not at 36,001,000.
package course.periodic;

import static sixphase.js.Globals.*;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(task, signal, () -> await(sleep(gap, signal)));
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    long[] slot = {0};
    return repeat(
        task,
        signal,
        () -> {
          float periods = (float) (now() - origin) / period;
          slot[0] = Math.max(slot[0] + 1, (long) Math.ceil(periods));
          long delay = origin + slot[0] * period - now();
          if (delay == 0) {
            // The run ended on a slot, so take the one after it.
            slot[0]++;
            delay = period;
          }
          await(sleep(delay, signal));
        });
  }

  private static Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, Runnable pause) {
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            await(task.get());
            pause.run();
          }
        };
    return async(body);
  }
}
