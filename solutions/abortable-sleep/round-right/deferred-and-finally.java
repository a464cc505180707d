package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<Void> woken = Promise.withResolvers();
    Timer timer = setTimeout(() -> woken.resolve(null), ms);
    Runnable onAbort = () -> {
      clearTimeout(timer);
      woken.reject(signal.reason());
    };
    signal.addEventListener(onAbort);
    return woken.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
