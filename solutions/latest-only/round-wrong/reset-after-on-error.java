// Breaks newest: the current request is cleared after onError returns, which wipes out a retry that onError has made. Input: "a" fails at 5 ms, and onError asks for "b", which succeeds 5 ms later; onValue never gets it.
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
      Promise.<R>attempt(() -> search.apply(query, mine.signal())).thenAccept(value -> {
        if (current.compareAndSet(mine, null)) {
          onValue.accept(value);
        }
      }, error -> {
        if (current.get() == mine) {
          onError.accept(error);
          current.set(null);
        }
      });
    };
  }
}
