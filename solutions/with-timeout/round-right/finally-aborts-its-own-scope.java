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
    return async(() -> {
      signal.throwIfAborted();
      var scope = new AbortController();
      var combined = AbortSignal.any(List.of(signal, AbortSignal.timeout(ms), scope.signal()));
      Deferred<T> outcome = Promise.withResolvers();
      combined.addEventListener(() -> outcome.reject(combined.reason()));
      try {
        work.apply(combined).thenAccept(outcome::resolve, outcome::reject);
        return await(outcome.promise());
      } finally {
        // Aborting the scope drops the listener. Nobody needs the rejection that it may cause.
        outcome.promise().catchAccept(ignored -> {});
        scope.abort();
      }
    });
  }
}
