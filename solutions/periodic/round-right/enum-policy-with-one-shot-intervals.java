package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class Periodic implements PeriodicContract {
  private enum Policy {
    GAP {
      @Override
      long delay(long elapsed, int ms) {
        return ms;
      }
    },
    RATE {
      @Override
      long delay(long elapsed, int ms) {
        return (Math.floorDiv(elapsed, ms) + 1) * ms - elapsed;
      }
    };

    abstract long delay(long elapsed, int ms);
  }

  private record Plan(
      Policy policy,
      int ms,
      long origin,
      Supplier<Promise<Void>> task,
      AbortSignal signal,
      Deferred<Void> result) {
    Promise<Void> begin() {
      run();
      return result.promise();
    }

    void run() {
      if (signal.aborted()) {
        result.reject(new AbortError(signal.reason()));
        return;
      }
      try {
        task.get().thenAccept(ignored -> pause(), result::reject);
      } catch (RuntimeException error) {
        result.reject(error);
      }
    }

    void pause() {
      if (signal.aborted()) {
        result.reject(signal.reason());
        return;
      }
      // The interval or the abort wakes this, and it then removes both.
      var wake =
          new Runnable() {
            Timer timer;

            @Override
            public void run() {
              clearInterval(timer);
              signal.removeEventListener(this);
              queueMicrotask(Plan.this::run);
            }
          };
      wake.timer = setInterval(wake, policy.delay(now() - origin, ms));
      signal.addEventListener(wake);
    }
  }

  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Plan(Policy.GAP, gap, now(), task, signal, Promise.withResolvers()).begin();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Plan(Policy.RATE, period, now(), task, signal, Promise.withResolvers()).begin();
  }
}
