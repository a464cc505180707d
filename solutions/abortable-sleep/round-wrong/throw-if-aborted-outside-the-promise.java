// Breaks already-aborted: throwIfAborted is called outside the promise. Input: sleep(100, signal) with an aborted signal; the call throws the reason and returns no promise.
package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    signal.throwIfAborted();
    Deferred<Void> result = Promise.withResolvers();
    Timer timer = setTimeout(() -> result.resolve(null), ms);
    Runnable onAbort = () -> {
      clearTimeout(timer);
      result.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
