// Breaks rate: rounding up gives the same slot again when a run takes no time. Input: period 10 and a task that returns a fulfilled promise; runs start at 0, 1, 10, 11 instead of 0, 10, 20.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(task, signal, () -> gap);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return repeat(
        task,
        signal,
        () -> {
          long slot = (long) Math.ceil((now() - origin) / (double) period);
          return origin + slot * period - now();
        });
  }

  private static Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay) {
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            await(task.get());
            await(sleep(delay.getAsLong(), signal));
          }
        };
    return async(body);
  }
}
