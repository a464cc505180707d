// Breaks clean: a failure after the deadline is added to the TimeoutError as suppressed, which throws if it is that very error. Input: limit 20, and work that calls throwIfAborted() on its signal at 50 ms; an unhandled IllegalArgumentException follows.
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
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    Deferred<T> result = Promise.withResolvers();
    AbortController controller = new AbortController();
    Consumer<RuntimeException> stop =
        reason -> {
          result.reject(reason);
          controller.abort(reason);
        };
    Runnable onAbort = () -> stop.accept(signal.reason());
    signal.addEventListener(onAbort);
    TimeoutError timeout = new TimeoutError();
    long due = now() + ms;
    Timer timer = setTimeout(() -> stop.accept(timeout), ms);
    Consumer<RuntimeException> onFailure =
        error -> {
          result.reject(error);
          // A failure at the deadline is an echo. A later one is worth keeping.
          if (now() > due) {
            timeout.addSuppressed(error);
          }
        };
    try {
      work.apply(controller.signal()).thenAccept(result::resolve, onFailure);
    } catch (RuntimeException error) {
      result.reject(error);
    }
    return result
        .promise()
        .finallyRun(
            () -> {
              clearTimeout(timer);
              signal.removeEventListener(onAbort);
            });
  }
}
