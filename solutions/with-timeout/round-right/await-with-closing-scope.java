// A scope holds the listener, and closing it always aborts the signal of the work.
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
      AbortController over = new AbortController();
      AbortSignal either = AbortSignal.any(over.signal(), AbortSignal.timeout(ms), signal);
      Deferred<T> stopped = Promise.withResolvers();
      either.addEventListener(() -> stopped.reject(new AbortError(either.reason())));
      try (Scope scope = over::abort) {
        Promise<T> running = Promise.attempt(() -> work.apply(either));
        return await(Promise.<T>race(List.of(stopped.promise(), running)));
      }
    });
  }

  private interface Scope extends AutoCloseable {
    @Override
    void close();
  }
}
