package course.latestonly;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.AbortController;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> current = new AtomicReference<>(new AbortController());
    return query -> {
      AbortController mine = new AbortController();
      current.getAndSet(mine).abort();
      // The old search is aborted, so it cannot answer any more.
      Promise.<R>attempt(() -> search.apply(query, mine.signal()))
          .thenAccept(
              onValue,
              e -> {
                if (!mine.signal().aborted()) {
                  onError.accept(e);
                }
              });
    };
  }
}
