// Breaks no-stale: a value is delivered without asking whether its request is the newest. Input: "ca" at 0 ms takes 80 and ignores its signal, "cat" at 30 ms takes 20; onValue gets "cat" and then "ca".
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
      current.set(mine);
      Promise<R> answer = Promise.attempt(() -> search.apply(query, mine.signal()));
      answer.thenAccept(
          onValue,
          error -> {
            if (current.get() == mine) onError.accept(error);
          });
    };
  }
}
