// Breaks failure: the catch that unwraps the sleep's AbortError also unwraps one from the task. Input: gap 10, a signal that is never aborted, a run that rejects with new AbortError(cause); the promise rejects with the cause, not with that same error.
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
    Runnable body =
        () -> {
          try {
            while (true) {
              signal.throwIfAborted();
              await(task.get());
              await(sleep(delay.getAsLong(), signal));
            }
          } catch (AbortError error) {
            // The sleep wraps the reason, so take it out again.
            throw error.getCause() instanceof RuntimeException reason ? reason : error;
          }
        };
    return async(body);
  }
}
