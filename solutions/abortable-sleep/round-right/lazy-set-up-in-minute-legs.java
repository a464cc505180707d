// The set-up waits a microtask. A long sleep takes one minute first, and then the rest.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.time.Duration;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Nap nap = new Nap(now() + Duration.ofMillis(ms).toMillis(), signal);
    queueMicrotask(() -> {
      signal.addEventListener(nap);
      nap.step(60_000);
    });
    return nap.result.promise();
  }

  private static final class Nap implements Runnable {
    final Deferred<Void> result = Promise.withResolvers();
    final long due;
    final AbortSignal signal;
    Timer timer;

    Nap(long due, AbortSignal signal) {
      this.due = due;
      this.signal = signal;
    }

    void step(long longest) {
      long left = due - now();
      if (signal.aborted() || left <= 0) {
        run();
      } else {
        timer = setTimeout(() -> step(Long.MAX_VALUE), Math.min(left, longest));
      }
    }

    @Override
    public void run() {
      clearTimeout(timer);
      signal.removeEventListener(this);
      if (signal.aborted()) {
        log("sleep aborted with " + (due - now()) + " ms left");
        result.reject(new AbortError(signal.reason()));
      } else {
        result.resolve(null);
      }
    }
  }
}
