// Breaks stall: the wait is counted from the start of the last run, not from the slots. Input: period 10, runs of 3 ms, loop blocked from 5 to 34; runs start at 0, 34, 44, 54 instead of 0, 34, 40, 50.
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
    return repeat(task, signal, began -> period - (now() - began) % period);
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
