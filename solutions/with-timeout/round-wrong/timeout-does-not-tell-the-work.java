// Breaks tell: the work gets the caller's signal, which the deadline never aborts. Input: work of 900 ms with a limit of 200; the promise rejects at 200 ms but the work's signal is never aborted.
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
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> d = Promise.withResolvers();
    Timer timer = setTimeout(() -> d.reject(new TimeoutError()), ms);
    Runnable listener = () -> d.reject(signal.reason());
    signal.addEventListener(listener);
    Promise<T> job = Promise.attempt(() -> work.apply(signal));
    return Promise.<T>race(List.of(job, d.promise())).finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(listener);
    });
  }
}
