// Breaks same-query: a request counts as the newest if its query equals the last one. Input: "a" at 0 ms (80 ms, ignores its signal) and "a" at 30 ms (20 ms); both values reach onValue.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.Objects;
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
    AtomicReference<Q> lastQuery = new AtomicReference<>();
    AtomicReference<AbortController> current = new AtomicReference<>();
    return query -> {
      lastQuery.set(query);
      AbortController mine = new AbortController();
      AbortController old = current.getAndSet(mine);
      if (old != null) {
        old.abort();
      }
      Promise.<R>attempt(() -> search.apply(query, mine.signal())).thenAccept(value -> {
        if (Objects.equals(query, lastQuery.get())) {
          onValue.accept(value);
        }
      }, error -> {
        if (!mine.signal().aborted()) {
          onError.accept(error);
        }
      });
    };
  }
}
