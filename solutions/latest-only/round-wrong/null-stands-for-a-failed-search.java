// Breaks newest: a failed search is turned into null, and so a real null is never delivered. Input: one request whose search fulfils with null; onValue is not called.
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
      Promise.<R>attempt(() -> search.apply(query, mine.signal()))
          .catchError(error -> {
            if (current.get() == mine) {
              onError.accept(error);
            }
            return null;
          })
          .thenAccept(value -> {
            if (value != null && current.get() == mine) {
              onValue.accept(value);
            }
          });
    };
  }
}
