package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(() -> gap, task, signal);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return repeat(() -> period - (now() - origin) % period, task, signal);
  }

  private static Promise<Void> repeat(
      LongSupplier delay, Supplier<Promise<Void>> task, AbortSignal signal) {
    AbortSignal stop = AbortSignal.any(signal);
    Runnable body =
        () -> {
          await(Promise.resolve());
          while (!stop.aborted()) {
            await(task.get());
            long ms = delay.getAsLong();
            assert ms >= 1;
            // An abort ends the sleep early, and the loop condition then sees it.
            await(sleep(ms, stop).catchAccept(cutShort -> {}));
          }
          throw new IllegalStateException("schedule stopped", new AbortError(stop.reason()));
        };
    return async(body);
  }
}
