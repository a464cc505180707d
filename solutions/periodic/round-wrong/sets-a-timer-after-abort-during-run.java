// Breaks clean: a run that ends after the abort still sets the next timer, which only then sees the abort. Input: gap 1000, a run of 5 ms, abort at 2; a timer is set at 5 and keeps the loop alive until 1005.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;
import sixphase.js.Timer;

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
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<Void> result = Promise.withResolvers();
    Timer[] timer = {null};
    Runnable onAbort =
        () -> {
          clearTimeout(timer[0]);
          result.reject(signal.reason());
        };
    signal.addEventListener(onAbort);
    new Runnable() {
      @Override
      public void run() {
        if (signal.aborted()) {
          return;
        }
        Promise.attempt(task)
            .thenAccept(
                ignored -> timer[0] = setTimeout(this, delay.getAsLong()),
                error -> {
                  signal.removeEventListener(onAbort);
                  result.reject(error);
                });
      }
    }.run();
    return result.promise();
  }
}
