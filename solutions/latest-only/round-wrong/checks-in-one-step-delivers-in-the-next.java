// Breaks no-stale: one handler checks the signal and the next one delivers, a microtask later. Input: search 0 fulfils at 10 ms, and a handler on its promise makes a new request; value 0 reaches onValue after that request.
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
    AtomicReference<AbortController> current = new AtomicReference<>();
    return query -> {
      AbortController mine = new AbortController();
      AbortController old = current.getAndSet(mine);
      if (old != null) {
        old.abort();
      }
      Promise<R> running;
      try {
        running = search.apply(query, mine.signal());
      } catch (RuntimeException error) {
        running = Promise.reject(error);
      }
      running
          .then(value -> {
            mine.signal().throwIfAborted();
            return value;
          })
          .thenAccept(onValue)
          .catchAccept(error -> {
            if (!mine.signal().aborted()) {
              onError.accept(error);
            }
          });
    };
  }
}
