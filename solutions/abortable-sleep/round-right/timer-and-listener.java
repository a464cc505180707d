package course.abortablesleep;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicReference;
import sixphase.contracts.abortablesleep.AbortableSleepContract;
import sixphase.js.*;

public class AbortableSleep implements AbortableSleepContract {
  @Override
  public Promise<Void> sleep(int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<Void> result = Promise.withResolvers();
    AtomicReference<Timer> timer = new AtomicReference<>();
    Runnable onAbort =
        () -> {
          clearTimeout(timer.get());
          result.reject(signal.reason());
        };
    signal.addEventListener(onAbort);
    timer.set(
        setTimeout(
            () -> {
              signal.removeEventListener(onAbort);
              result.resolve(null);
            },
            ms));
    return result.promise();
  }
}
