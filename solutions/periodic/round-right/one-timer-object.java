package course.periodic;

import static sixphase.js.Globals.*;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(task, signal, () -> gap).start();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    long origin = now();
    return new Schedule(task, signal, () -> period - (now() - origin) % period).start();
  }

  private static final class Schedule {
    final Supplier<Promise<Void>> task;
    final AbortSignal signal;
    final LongSupplier delay;
    final Deferred<Void> result = Promise.withResolvers();
    final Runnable onAbort;
    Timer timer;
    boolean over;

    Schedule(Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier delay) {
      this.task = task;
      this.signal = signal;
      this.delay = delay;
      onAbort = () -> stop(signal.reason());
    }

    Promise<Void> start() {
      if (signal.aborted()) {
        return Promise.reject(signal.reason());
      }
      signal.addEventListener(onAbort);
      run();
      return result.promise();
    }

    void run() {
      try {
        task.get().thenAccept(ignored -> plan(), this::stop);
      } catch (RuntimeException error) {
        stop(error);
      }
    }

    void plan() {
      if (!over) {
        timer = setTimeout(this::run, delay.getAsLong());
      }
    }

    void stop(RuntimeException error) {
      over = true;
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }
}
