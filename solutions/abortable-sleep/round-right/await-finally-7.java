package course.abortablesleep;

import static sixphase.js.Globals.*;

import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    return async(
        () -> {
          signal.throwIfAborted();
          Deferred<Void> woken = Promise.withResolvers();
          Timer timer = setTimeout(() -> woken.resolve(null), ms);
          Runnable onAbort = () -> woken.reject(signal.reason());
          signal.addEventListener(onAbort);
          try {
            await(woken.promise());
          } finally {
            clearTimeout(timer);
            signal.removeEventListener(onAbort);
          }
        });
  }
}
