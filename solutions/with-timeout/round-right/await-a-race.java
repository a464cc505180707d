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
      AbortController deadline = new AbortController();
      AbortSignal either = AbortSignal.any(signal, deadline.signal());
      Deferred<T> stopped = Promise.withResolvers();
      Runnable onAbort = () -> stopped.reject(either.reason());
      either.addEventListener(onAbort);
      Timer timer = setTimeout(() -> deadline.abort(new TimeoutError()), ms);
      try {
        Promise<T> running = Promise.attempt(() -> work.apply(either));
        return await(Promise.<T>race(List.of(stopped.promise(), running)));
      } finally {
        clearTimeout(timer);
        either.removeEventListener(onAbort);
      }
    });
  }
}
