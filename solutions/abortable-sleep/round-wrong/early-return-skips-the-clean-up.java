// Breaks already-aborted: the timer is set before the check, and the early return skips the clean-up. Input: sleep(500) with an aborted signal; it rejects at 0 ms but the timer runs until 500 ms.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    Deferred<Void> woken = Promise.withResolvers();
    Timer timer = setTimeout(() -> woken.resolve(null), ms);
    Runnable onAbort = () -> woken.reject(signal.reason());
    if (signal.aborted()) {
      onAbort.run();
      return woken.promise();
    }
    signal.addEventListener(onAbort);
    return woken.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }
}
