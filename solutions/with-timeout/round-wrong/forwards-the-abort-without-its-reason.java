// Breaks reason: the caller's abort is forwarded with a bare abort(), and the promise takes the inner signal's reason. Input: the caller aborts at 10 ms with "left"; the promise rejects with an AbortError that has no cause.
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
    own.signal().addEventListener(() -> result.reject(own.signal().reason()));
    Runnable forward = own::abort;
    signal.addEventListener(forward);
    Timer timer = setTimeout(() -> own.abort(new TimeoutError()), ms);
    Promise.<T>attempt(() -> work.apply(own.signal())).thenAccept(result::resolve, result::reject);
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(forward);
    });
  }
}
