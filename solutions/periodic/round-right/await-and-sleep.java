package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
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
      Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay) {
    Runnable body = () -> {
      // Let the caller finish first, so that the end of the first run is seen on time.
      await(Promise.resolve());
      while (true) {
        signal.throwIfAborted();
        await(task.get());
        await(sleep(delay.getAsLong(), signal));
      }
    };
    return async(body);
  }
}
