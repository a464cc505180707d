// Sets the timer even for an aborted signal, and takes everything down in a finally block.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  private static final class Interrupted extends RuntimeException {
    Interrupted(RuntimeException reason) {
      super("sleep cut short", new AbortError(reason));
    }
  }

  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(() -> {
      Deferred<Void> wake = Promise.withResolvers();
      Runnable ring = () -> wake.resolve(null);
      Timer timer = setTimeout(ring, ms);
      signal.addEventListener(ring);
      try {
        if (!signal.aborted()) {
          await(wake.promise());
        }
        if (signal.aborted()) {
          throw new Interrupted(signal.reason());
        }
      } finally {
        clearTimeout(timer);
        signal.removeEventListener(ring);
      }
    });
  }
}
