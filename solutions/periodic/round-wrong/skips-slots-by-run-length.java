// Breaks skip: skipped slots are counted from the length of the run, so a slot that passes during a short late run is kept. Input: period 10, runs of 3 ms, loop blocked from 5 to 38; the run from 38 to 41 is followed by one at 42 instead of 50.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(task, signal, began -> gap);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return repeat(
        task,
        signal,
        began -> {
          long slot = (began - origin) / period;
          long skipped = (now() - began) / period;
          return Math.max(0, origin + (slot + skipped + 1) * period - now());
        });
  }

  private Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, LongUnaryOperator delay) {
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            long began = now();
            await(task.get());
            await(sleep(delay.applyAsLong(began), signal));
          }
        };
    return async(body);
  }
}
