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
    return query -> {
      AbortController mine = new AbortController();
      AbortController replaced = newest.getAndSet(mine);
      if (replaced != null) {
        replaced.abort();
      }
      Promise.<R>attempt(() -> search.apply(query, mine.signal()))
          .thenAccept(
              value -> {
                if (newest.get() == mine) {
                  onValue.accept(value);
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
