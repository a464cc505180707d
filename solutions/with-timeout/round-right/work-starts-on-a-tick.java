// The work starts on a tick, after a fresh look at the signal. Errors of an abort are wrapped twice.
package course.withtimeout;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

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
    AbortController own = new AbortController();
    Consumer<RuntimeException> giveUp = reason -> {
      result.reject(new RuntimeException("gave up", new AbortError(reason)));
      own.abort();
    };
    Timer timer = setTimeout(() -> giveUp.accept(new TimeoutError(ms + " ms have passed")), ms);
    Runnable onAbort = () -> giveUp.accept(signal.reason());
    nextTick(() -> {
      if (signal.aborted()) {
        onAbort.run();
        return;
      }
      signal.addEventListener(onAbort);
      Promise.<T>attempt(() -> work.apply(own.signal())).thenAccept(result::resolve, result::reject);
    });
    return result.promise().finallyRun(() -> {
      clearTimeout(timer);
      signal.removeEventListener(onAbort);
    });
  }
}
