// Breaks abort: the signal is checked only after each sleep, so the first run always starts. Input: withFixedGap(10, task, a signal that is already aborted); the task is called once.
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
    return repeat(task, signal, began -> period - (now() - origin) % period);
  }

  private Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, LongUnaryOperator delay) {
    Runnable body =
        () -> {
          while (true) {
            long began = now();
            await(task.get());
            await(sleep(delay.applyAsLong(began), signal));
            signal.throwIfAborted();
          }
        };
    return async(body);
  }
}
