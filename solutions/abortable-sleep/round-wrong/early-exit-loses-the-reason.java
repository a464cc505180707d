// Breaks already-aborted: the early exit makes a bare AbortError, while only the listener passes the reason on. Input: sleep(500) with a signal that is already aborted with E; the error neither is E nor has it as its cause.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(new AbortError());
    }
    Deferred<Void> result = Promise.withResolvers();
    Timer timer = setTimeout(() -> result.resolve(null), ms);
    Runnable onAbort = () -> result.reject(new AbortError(signal.reason()));
    signal.addEventListener(onAbort);
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }
}
