// Breaks quiet: a throw from search is reported in a microtask, with no check that the request is still the newest. Input: search throws for "a", and "b" is requested straight after in the same macrotask; onError hears of "a" after it was replaced.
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
      try {
        search.apply(query, mine.signal()).thenAccept(value -> {
          if (current.get() == mine) {
            onValue.accept(value);
          }
        }, error -> {
          if (current.get() == mine) {
            onError.accept(error);
          }
        });
      } catch (RuntimeException thrown) {
        // Report it later, as a rejection would be.
        queueMicrotask(() -> onError.accept(thrown));
      }
    };
  }
}
