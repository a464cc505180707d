package course.withtimeout;

import static sixphase.js.Globals.*;

import java.util.function.Function;
import sixphase.contracts.withtimeout.WithTimeoutContract;
import sixphase.js.*;

public class WithTimeout implements WithTimeoutContract {
  @Override
  public <T> Promise<T> withTimeout(
      Function<AbortSignal, Promise<T>> work, int ms, AbortSignal signal) {
    return async(
        () -> {
          signal.throwIfAborted();
          AbortController deadline = new AbortController();
          AbortSignal either = AbortSignal.any(signal, deadline.signal());
          Deferred<T> outcome = Promise.withResolvers();
          Runnable onAbort = () -> outcome.reject(either.reason());
          either.addEventListener(onAbort);
          Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), ms);
          try {
            Promise.<T>attempt(() -> work.apply(either)).thenAccept(outcome::resolve, outcome::reject);
            return await(outcome.promise());
          } finally {
            clearTimeout(timer);
            either.removeEventListener(onAbort);
          }
        });
  }
}
