// Breaks timeout: the deadline is kept in a float, which cannot hold every millisecond beyond about 4.7 hours. Input: limit 18_000_001 ms at time 0 and work that never ends; the promise rejects at 18_000_000 ms.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    Deferred<T> result = Promise.withResolvers();
    AbortController inner = new AbortController();
    Consumer<RuntimeException> stop = reason -> {
      result.reject(reason);
      inner.abort(reason);
    };
    float deadline = now() + ms;
    Timer timer = setTimeout(() -> stop.accept(new TimeoutError()), msUntil(deadline));
    Runnable onAbort = () -> stop.accept(signal.reason());
    signal.addEventListener(onAbort);
    Promise.<T>attempt(() -> work.apply(inner.signal())).thenAccept(result::resolve, result::reject);
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }

  private static int msUntil(double deadline) {
    return (int) (deadline - now());
  }
}
