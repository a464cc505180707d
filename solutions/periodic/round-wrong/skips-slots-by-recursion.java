// Breaks skip: missed slots are skipped by one recursive call each, so a long run overflows the stack. Input: period 2, a run that takes an hour; a StackOverflowError comes instead of the run at the next slot.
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
    long[] slot = {origin};
    return repeat(
        task,
        signal,
        () -> {
          slot[0] = firstAfter(slot[0], period, now());
          await(sleep(slot[0] - now(), signal));
        });
  }

  private static long firstAfter(long slot, int period, long time) {
    return slot > time ? slot : firstAfter(slot + period, period, time);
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
