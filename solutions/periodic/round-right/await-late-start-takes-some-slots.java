package course.periodic;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(gap, false, task, signal);
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(period, true, task, signal);
  }

  private static Promise<Void> repeat(
      long ms, boolean onSlots, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    Runnable body =
        () -> {
          // Let the caller finish first.
          await(new Promise<Void>((resolve, reject) -> nextTick(() -> resolve.accept(null))));
          boolean tookSlot = false;
          while (true) {
            signal.throwIfAborted();
            long start = now();
            await(task.get());
            long pastSlot = Math.floorMod(now() - origin, ms);
            // Never twice in a row, so that blocking runs cannot starve the loop.
            tookSlot = onSlots && !tookSlot && pastSlot == 0 && now() > start;
            if (!tookSlot) {
              await(sleep(onSlots ? ms - pastSlot : ms, signal));
            }
          }
        };
    return async(body);
  }
}
