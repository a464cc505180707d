// Breaks gap: the end of a long gap is counted down a second at a time without the clock, so a stall in the middle stretches it. Input: gap 5000, run 0 ends at 0, other code blocks from 2900 to 3400; run 1 starts at 5400, not 5000.
package course.periodic;

import static sixphase.js.Globals.*;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(
        task,
        signal,
        () -> {
          // Short timers are more exact, so the last seconds are counted down one by one.
          int seconds = Math.min(3, (gap - 1) / 1000);
          await(sleep(gap - seconds * 1000, signal));
          for (int i = 0; i < seconds; i++) {
            await(sleep(1000, signal));
          }
        });
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return repeat(task, signal, () -> await(sleep(period - (now() - origin) % period, signal)));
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
