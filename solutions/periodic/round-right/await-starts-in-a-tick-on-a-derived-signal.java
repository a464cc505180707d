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
    return repeat(task, signal, () -> period - (now() - origin) % period);
  }

  private static Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal callers, LongSupplier delay) {
    AbortSignal signal = AbortSignal.any(callers);
    Runnable body =
        () -> {
          await(new Promise<Void>((go, fail) -> Node.nextTick(() -> go.accept(null))));
          for (long run = 0; ; run++) {
            if (signal.aborted()) {
              throw new IllegalStateException(
                  "stopped before run " + run, new AbortError(signal.reason()));
            }
            await(task.get());
            await(sleep(delay.getAsLong(), signal));
          }
        };
    return async(body);
  }
}
