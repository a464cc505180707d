// Breaks cancel: the listener is added after the work is called, so an abort from inside is missed. Input: work that aborts the caller's signal before it returns, ignores its own and succeeds at 50 ms, limit 200; the promise fulfils at 50 ms instead of rejecting at 0.
package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    if (signal.aborted()) return Promise.reject(signal.reason());
    AbortSignal either = AbortSignal.any(signal, AbortSignal.timeout(ms));
    return abortable(Promise.attempt(() -> work.apply(either)), either);
  }

  private static <T> Promise<T> abortable(Promise<T> task, AbortSignal signal) {
    Deferred<T> result = Promise.withResolvers();
    Runnable onAbort = () -> result.reject(signal.reason());
    signal.addEventListener(onAbort);
    task.thenAccept(result::resolve, result::reject);
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
