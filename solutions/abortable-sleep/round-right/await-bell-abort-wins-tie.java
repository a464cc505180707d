// Timer and abort ring one bell. The signal is read afterwards, and its reason is wrapped twice.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(() -> {
      Deferred<Void> bell = Promise.withResolvers();
      Runnable ring = () -> bell.resolve(null);
      Timer timer = setTimeout(ring, ms);
      signal.addEventListener(ring);
      try {
        if (!signal.aborted()) {
          await(bell.promise());
        }
        if (signal.aborted()) {
          throw new IllegalStateException("sleep cut short", new AbortError(signal.reason()));
        }
      } finally {
        clearTimeout(timer);
        signal.removeEventListener(ring);
      }
    });
  }
}
