package course.periodic;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return async(() -> repeat(task, signal, run -> gap));
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    ToLongFunction<Run> pause =
        run -> {
          long past = Math.floorMod(run.ended() - origin, (long) period);
          // A run that blocked skips the slot that it ends on, so that the loop gets a turn.
          boolean waited = run.returned() == run.began() && run.ended() > run.began();
          return past == 0 && waited ? 0 : period - past;
        };
    return async(() -> repeat(task, signal, pause));
  }

  private record Run(long began, long returned, long ended) {}

  private static void repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, ToLongFunction<Run> pause) {
    for (int i = 0; i < 7; i++) {
      await(Promise.resolve());
    }
    while (true) {
      signal.throwIfAborted();
      long began = now();
      Promise<Void> run = task.get();
      long returned = now();
      await(run);
      long ms = pause.applyAsLong(new Run(began, returned, now()));
      if (ms > 0) {
        await(sleep(ms, signal));
      }
    }
  }
}
