// Breaks skip: the interval is put back on the beat only by a tick that finds no run in flight. Input: period 10, run 0 takes 17 ms, other code blocks from 8 to 13; run 1 starts at 23, not 20.
package course.periodic;

import static sixphase.js.Globals.*;
import java.util.function.Supplier;
import sixphase.contracts.periodic.PeriodicContract;
import sixphase.js.*;

public class Periodic implements PeriodicContract {
  @Override
  public Promise<Void> withFixedGap(int gap, Supplier<Promise<Void>> task, AbortSignal signal) {
    return repeat(task, signal, () -> await(sleep(gap, signal)));
  }

  @Override
  public Promise<Void> atFixedRate(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
    return signal.aborted()
        ? Promise.reject(signal.reason())
        : new Beat(period, task, signal).start();
  }

  private static final class Beat {
    final int period;
    final Supplier<Promise<Void>> task;
    final AbortSignal signal;
    final long origin = now();
    final Deferred<Void> result = Promise.withResolvers();
    final Runnable onAbort;
    Timer timer;
    long due = origin;
    boolean running;

    Beat(int period, Supplier<Promise<Void>> task, AbortSignal signal) {
      this.period = period;
      this.task = task;
      this.signal = signal;
      onAbort = () -> stop(signal.reason());
    }

    Promise<Void> start() {
      signal.addEventListener(onAbort);
      startBeat();
      return result.promise();
    }

    void startBeat() {
      timer = setInterval(this::tick, period);
      tick();
    }

    void tick() {
      if (running) {
        return;
      }
      if (untilSlot() != period) {
        // This tick is off the beat, so start the interval afresh at the next slot.
        clearInterval(timer);
        timer = setTimeout(this::startBeat, untilSlot());
      }
      if (now() >= due) {
        running = true;
        Promise.attempt(task).thenAccept(ignored -> ended(), this::stop);
      }
    }

    void ended() {
      running = false;
      due = now() + untilSlot();
    }

    long untilSlot() {
      return period - (now() - origin) % period;
    }

    void stop(RuntimeException error) {
      clearInterval(timer);
      signal.removeEventListener(onAbort);
      result.reject(error);
    }
  }

  private static Promise<Void> repeat(
      Supplier<Promise<Void>> task, AbortSignal signal, Runnable pause) {
    Runnable body =
        () -> {
          while (true) {
            signal.throwIfAborted();
            await(task.get());
            pause.run();
          }
        };
    return async(body);
  }
}
