// Breaks already-aborted: the abort handler is run by hand before the timer exists, and the method goes on to set it. Input: sleep(500) with an aborted signal; it rejects at once, but a timer runs until 500 ms.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicReference;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Deferred<Void> result = Promise.withResolvers();
    AtomicReference<Timer> timer = new AtomicReference<>();
    Runnable onAbort = () -> {
      clearTimeout(timer.get());
      result.reject(signal.reason());
    };
    if (signal.aborted()) {
      onAbort.run();
    } else {
      signal.addEventListener(onAbort);
    }
    timer.set(setTimeout(() -> {
      signal.removeEventListener(onAbort);
      result.resolve(null);
    }, ms));
    return result.promise();
  }
}
