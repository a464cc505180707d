package course.periodic;

import static sixphase.js.Globals.*;

import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  private record Slots(long first, long period) {
    long after(long time) {
      return first + ((time - first) / period + 1) * period;
    }
  }

  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return forever(task, signal, end -> end + gap);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return forever(task, signal, new Slots(now(), period)::after);
  }

  private static Promise<Void> forever(
      Supplier<Promise<Void>> task, AbortSignal signal, LongUnaryOperator nextStart) {
    Runnable body =
        () -> {
          for (long runs = 1; !signal.aborted(); runs++) {
            await(task.get());
            if (runs == 1) {
              System.out.println("first run ended at " + now());
            }
            if (!signal.aborted()) {
              long end = now();
              pause(nextStart.applyAsLong(end) - end, signal);
            }
          }
          throw signal.reason();
        };
    return async(body);
  }

  /** Waits for the first beat of an interval, or for the abort. */
  private static void pause(long ms, AbortSignal signal) {
    Deferred<String> woken = Promise.withResolvers();
    Runnable onAbort = () -> woken.resolve("abort");
    Timer beat = setInterval(() -> woken.resolve("beat"), ms);
    signal.addEventListener(onAbort);
    try {
      await(woken.promise());
    } finally {
      clearInterval(beat);
      signal.removeEventListener(onAbort);
    }
  }
}
