// Breaks already-aborted: the aborted signal is handled inside the promise that the work races against, so the work is called all the same. Input: an aborted signal; the promise rejects with the reason, but the work has been called once.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    AbortSignal either = AbortSignal.any(signal, AbortSignal.timeout(ms));
    Deferred<T> stopped = Promise.withResolvers();
    Runnable onAbort = () -> stopped.reject(either.reason());
    if (either.aborted()) {
      onAbort.run();
    } else {
      either.addEventListener(onAbort);
    }
    Promise<T> running = Promise.attempt(() -> work.apply(either));
    return Promise.<T>race(List.of(stopped.promise(), running))
        .finallyRun(() -> either.removeEventListener(onAbort));
  }
}
