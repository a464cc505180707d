// Breaks failure: a guard against endless recursion drops the error of a search that throws while onError is running. Input: request 0 rejects, and onError makes request 1, whose search throws E; onError never gets E.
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
    boolean[] reporting = {false};
    return query -> {
      AbortController own = new AbortController();
      AbortController old = newest.getAndSet(own);
      if (old != null) old.abort();
      Consumer<RuntimeException> report = error -> {
        // onError must not be entered again while it is running.
        if (newest.get() != own || reporting[0]) return;
        reporting[0] = true;
        onError.accept(error);
        reporting[0] = false;
      };
      try {
        search.apply(query, own.signal()).thenAccept(value -> {
          if (newest.get() == own) onValue.accept(value);
        }, report);
      } catch (RuntimeException error) {
        report.accept(error);
      }
    };
  }
}
