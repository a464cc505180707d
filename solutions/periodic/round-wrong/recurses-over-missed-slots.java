// Breaks repeats: the next slot is found with one nested call per missed slot, so a long run overflows the stack. Input: period 1, run 0 takes three hours; it succeeds, a StackOverflowError follows, and run 1 never starts.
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
      await(task.get());
      await(sleep(gap, signal));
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
    return slot > time ? slot : nextSlot(slot + period, period, time);
  }
}
