package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> newest = new AtomicReference<>();
    return query -> {
      AbortController mine = new AbortController();
      AbortController replaced = newest.getAndSet(mine);
      if (replaced != null) {
        replaced.abort();
      }
      AbortSignal signal = mine.signal();
      async(
          () -> {
            // The wait also ends when the request is replaced.
            Deferred<R> outcome = Promise.withResolvers();
            Runnable onAbort = () -> outcome.reject(signal.reason());
            signal.addEventListener(onAbort);
            Promise.<R>attempt(() -> search.apply(query, signal))
                .thenAccept(outcome::resolve, outcome::reject);
            R value;
            try {
              value = await(outcome.promise());
            } catch (RuntimeException error) {
              if (!signal.aborted()) {
                onError.accept(error);
              }
              return;
            } finally {
              signal.removeEventListener(onAbort);
            }
            if (!signal.aborted()) {
              onValue.accept(value);
            }
          });
    };
  }
}
