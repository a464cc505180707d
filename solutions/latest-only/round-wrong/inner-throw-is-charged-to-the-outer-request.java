// Breaks failure: a request made from inside search is queued behind the outer one, and its throw is judged as that of the outer, replaced request. Input: the search for "a" makes a request for "b", whose search throws E; onError never gets E.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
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
    Deque<Runnable> starts = new ArrayDeque<>();
    boolean[] draining = {false};
    return query -> {
      AbortController own = new AbortController();
      AbortController old = newest.getAndSet(own);
      if (old != null) old.abort();
      Consumer<RuntimeException> report = error -> {
        if (newest.get() == own) onError.accept(error);
      };
      starts.add(() -> search.apply(query, own.signal()).thenAccept(value -> {
        if (newest.get() == own) onValue.accept(value);
      }, report));
      // A search is never started from inside another one.
      if (draining[0]) return;
      draining[0] = true;
      while (!starts.isEmpty()) {
        try {
          starts.remove().run();
        } catch (RuntimeException error) {
          queueMicrotask(() -> report.accept(error));
        }
      }
      draining[0] = false;
    };
  }
}
