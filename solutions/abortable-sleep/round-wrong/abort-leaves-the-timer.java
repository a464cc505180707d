// Breaks clean-abort: the abort rejects but does not clear the timer. Input: sleep(500), aborted at 120 ms; the program ends at 500 ms instead of 120.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<Void> d = Promise.withResolvers();
    Runnable listener = () -> d.reject(signal.reason());
    signal.addEventListener(listener);
    setTimeout(() -> {
      signal.removeEventListener(listener);
      d.resolve(null);
    }, ms);
    return d.promise();
  }
}
