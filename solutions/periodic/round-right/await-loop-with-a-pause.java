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
