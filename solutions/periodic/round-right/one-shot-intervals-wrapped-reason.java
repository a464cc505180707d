package course.periodic;

import static sixphase.js.Globals.*;

import java.math.BigInteger;
import java.util.*;
import java.util.function.*;
import sixphase.contracts.periodic.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(task, signal, () -> gap).begin();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    BigInteger origin = BigInteger.valueOf(now());
    BigInteger step = BigInteger.valueOf(period);
    LongSupplier untilSlot =
        () -> step.subtract(BigInteger.valueOf(now()).subtract(origin).mod(step)).longValueExact();
    return new Schedule(task, signal, untilSlot).begin();
  }

  private static final class Schedule implements Runnable {
    private final Deferred<Void> result = Promise.withResolvers();
    private final Supplier<Promise<Void>> task;
    private final AbortSignal signal;
    private final LongSupplier pause;
    private Timer timer;
    private boolean over;

    Schedule(Supplier<Promise<Void>> task, AbortSignal signal, LongSupplier pause) {
      this.task = task;
      this.signal = AbortSignal.any(signal);
      this.pause = pause;
    }

    Promise<Void> begin() {
      if (signal.aborted()) {
        run();
      } else {
        signal.addEventListener(this);
        queueMicrotask(this::startRun);
      }
      return result.promise();
    }

    /** Hears the abort. */
    @Override
    public void run() {
      stop(new IllegalStateException("schedule stopped", new AbortError(signal.reason())));
    }

    private void startRun() {
      clearInterval(timer);
      if (over || signal.aborted()) {
        return;
      }
      System.out.printf("run starts at %d%n", now());
      Promise<Void> run;
      try {
        run = task.get();
      } catch (RuntimeException error) {
        stop(error);
        return;
      }
      run.thenAccept(ignored -> arm(), this::stop);
    }

    private void arm() {
      if (!over) {
        timer = setInterval(this::startRun, pause.getAsLong());
      }
    }

    private void stop(RuntimeException error) {
      over = true;
      clearInterval(timer);
      signal.removeEventListener(this);
      result.reject(error);
    }
  }
}
