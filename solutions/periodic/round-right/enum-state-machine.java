package course.periodic;

import static sixphase.js.Globals.*;

import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  private enum State { RUNNING, WAITING, STOPPED }

  private enum Pace {
    GAP {
      @Override
      long delay(long sinceCall, int ms) {
        return ms;
      }
    },
    RATE {
      @Override
      long delay(long sinceCall, int ms) {
        return ms - Math.floorMod(sinceCall, (long) ms);
      }
    };

    abstract long delay(long sinceCall, int ms);
  }

  /** One schedule. It is its own abort listener. */
  private static final class Schedule implements Runnable {
    private final Deferred<Void> outcome = Promise.withResolvers();
    private final long origin = now();
    private final Pace pace;
    private final int ms;
    private final Supplier<Promise<Void>> task;
    private final AbortSignal signal;
    private State state = State.WAITING;
    private Timer timer;

    Schedule(Pace pace, int ms, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.pace = pace;
      this.ms = ms;
      this.task = task;
      this.signal = signal;
    }

    Promise<Void> begin() {
      signal.addEventListener(this);
      startRun();
      return outcome.promise();
    }

    @Override
    public void run() {
      stop(new RuntimeException("schedule aborted while " + state, signal.reason()));
    }

    private void startRun() {
      if (signal.aborted()) {
        run();
        return;
      }
      state = State.RUNNING;
      try {
        task.get().thenAccept(nothing -> runEnded(), this::stop);
      } catch (RuntimeException thrown) {
        stop(thrown);
      }
    }

    private void runEnded() {
      if (state == State.RUNNING) {
        state = State.WAITING;
        timer = setTimeout(this::startRun, pace.delay(now() - origin, ms));
      }
    }

    private void stop(RuntimeException why) {
      state = State.STOPPED;
      clearTimeout(timer);
      signal.removeEventListener(this);
      outcome.reject(why);
    }
  }

  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(Pace.GAP, gap, task, signal).begin();
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return new Schedule(Pace.RATE, period, task, signal).begin();
  }
}
