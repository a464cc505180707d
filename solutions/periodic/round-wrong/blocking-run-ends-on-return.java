// Breaks gap: a run that blocks is taken to end when it returns, even if its promise settles later. Input: gap 10, each run blocks 2 ms and then waits 5 ms; run 1 starts at 12 instead of 17.
package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return async(() -> gapLoop(gap, task, signal));
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return async(() -> rateLoop(period, task, signal));
  }

  private static void gapLoop(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    await(Promise.resolve());
    while (true) {
      signal.throwIfAborted();
      long began = now();
      Promise<Void> run = task.get();
      long returned = now();
      await(run);
      // A blocking run has done its work when it returns.
      long ended = returned > began ? returned : now();
      await(sleep(Math.max(1, ended + gap - now()), signal));
    }
  }

  private static void rateLoop(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long slot = now();
    await(Promise.resolve());
    while (true) {
      signal.throwIfAborted();
      await(task.get());
      slot = nextSlot(slot, period, now());
      await(sleep(slot - now(), signal));
    }
  }

  private static long nextSlot(long slot, int period, long time) {
    return slot + ((time - slot) / period + 1) * period;
  }
}
