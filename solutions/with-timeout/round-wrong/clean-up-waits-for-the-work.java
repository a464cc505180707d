// Breaks clean: the timer is cleared when the work ends, not when the promise settles. Input: limit 200 ms, work of 900 ms that ignores its signal, abort at 50 ms; the promise rejects at 50 ms, but the timer stays until 200 ms.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    AbortController own = new AbortController();
    Runnable onAbort = () -> {
      result.reject(signal.reason());
      own.abort(signal.reason());
    };
    signal.addEventListener(onAbort);
    Timer timer = setTimeout(() -> {
      signal.removeEventListener(onAbort);
      TimeoutError error = new TimeoutError();
      result.reject(error);
      own.abort(error);
    }, ms);
    Promise.<T>attempt(() -> work.apply(own.signal()))
        .finallyRun(() -> {
          clearTimeout(timer);
          signal.removeEventListener(onAbort);
        })
        .thenAccept(result::resolve, result::reject);
    return result.promise();
  }
}
