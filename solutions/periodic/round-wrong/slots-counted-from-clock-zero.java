// Breaks rate: the slots are multiples of the period on the clock, not counted from the call. Input: atFixedRate(10) called at 7 ms with runs of 1 ms; runs start at 7, 10, 20 instead of 7, 17, 27.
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
    return repeat(task, signal, () -> period - now() % period);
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
