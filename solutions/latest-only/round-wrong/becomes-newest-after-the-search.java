// Breaks no-stale: a request is recorded as the newest only after search returns. Input: the search for "ca" (80 ms) asks the guard for "cat" (20 ms) before it returns; onValue gets "ca" and never "cat".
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
      if (current.get() != null) current.get().abort();
      AbortController mine = new AbortController();
      Promise<R> answer = Promise.attempt(() -> search.apply(query, mine.signal()));
      current.set(mine);
      answer.thenAccept(
          value -> {
            if (current.get() == mine) onValue.accept(value);
          },
          error -> {
            if (current.get() == mine) onError.accept(error);
          });
    };
  }
}
