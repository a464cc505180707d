// Breaks no-stale: answers wait in an inbox under their query object, and a stale one is never taken out. Input: query q (replaced by another, answers "old" at 5 ms), then q again at 10 ms (answers "new"); onValue gets "old".
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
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
    Map<Q, R> inbox = new IdentityHashMap<>();
    return query -> {
      AbortController mine = new AbortController();
      AbortController replaced = newest.getAndSet(mine);
      if (replaced != null) {
        replaced.abort();
      }
      Promise.<R>attempt(() -> search.apply(query, mine.signal()))
          .thenAccept(
              value -> {
                inbox.putIfAbsent(query, value);
                if (newest.get() == mine) {
                  onValue.accept(inbox.remove(query));
                }
              },
              error -> {
                if (newest.get() == mine) {
                  onError.accept(error);
                }
              });
    };
  }
}
