// Breaks reason: the kind of ending is read from the class of the reason, so a TimeoutError of the caller is replaced by a new one. Input: limit 200 ms, and the caller aborts at 50 ms with a TimeoutError of its own; the error neither is that reason nor has it as a cause.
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
    AbortSignal either = AbortSignal.any(signal, AbortSignal.timeout(ms));
    Runnable onAbort = () -> {
      if (either.reason() instanceof TimeoutError) {
        result.reject(new TimeoutError("No answer within " + ms + " ms"));
      } else {
        result.reject(either.reason());
      }
    };
    either.addEventListener(onAbort);
    Promise.<T>attempt(() -> work.apply(either)).thenAccept(result::resolve, result::reject);
    return result.promise().finallyRun(() -> either.removeEventListener(onAbort));
  }
}
