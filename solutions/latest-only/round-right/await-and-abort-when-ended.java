// Each request awaits its outcome, aborts its own signal once the search has ended, and then delivers.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.List;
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
    AtomicReference<AbortController> newest = new AtomicReference<>(new AbortController());
    return query -> async(() -> {
      AbortController mine = new AbortController();
      newest.getAndSet(mine).abort(new IllegalStateException("replaced by " + query));
      Promise<R> running = Promise.attempt(() -> search.apply(query, mine.signal()));
      Settled<R> outcome = await(Promise.<R>allSettled(List.of(running))).get(0);
      mine.abort();
      if (newest.get() != mine) {
        log("dropped the outcome for " + query);
      } else if (outcome instanceof Settled.Fulfilled<R> found) {
        onValue.accept(found.value());
      } else if (outcome instanceof Settled.Rejected<R> failed) {
        onError.accept(failed.reason());
      }
    });
  }
}
