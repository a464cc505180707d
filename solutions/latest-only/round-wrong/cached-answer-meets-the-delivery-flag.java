// Breaks newest: a flag against nested deliveries is lowered one step late, so a value that is ready at once is dropped. Input: onValue makes a new request, whose search returns a promise that is already fulfilled with "b"; "b" never reaches onValue.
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
    AtomicReference<AbortController> newest = new AtomicReference<>();
    boolean[] delivering = {false};
    return query -> {
      AbortController own = new AbortController();
      AbortController old = newest.getAndSet(own);
      if (old != null) old.abort();
      Consumer<RuntimeException> report = error -> {
        if (newest.get() == own) onError.accept(error);
      };
      try {
        search.apply(query, own.signal()).thenAccept(value -> {
          if (newest.get() != own || delivering[0]) return;
          delivering[0] = true;
          onValue.accept(value);
        }, report).thenRun(() -> delivering[0] = false);
      } catch (RuntimeException error) {
        queueMicrotask(() -> report.accept(error));
      }
    };
  }
}
