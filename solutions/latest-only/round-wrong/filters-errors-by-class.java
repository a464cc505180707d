// Breaks quiet: errors are dropped for being an AbortError, not for being stale. Input: "ca" at 0 ms ignores its signal and fails with E at 80 ms, "cat" at 30 ms; onError gets E.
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
          value -> {
            if (current.get() == mine) onValue.accept(value);
          },
          error -> {
            if (!(error instanceof AbortError)) onError.accept(error);
          });
    };
  }
}
