// A request replaces the last one straight away, but its search and its delivery each wait for a tick.
package course.latestonly;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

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
    return new Consumer<>() {
      private AbortController newest;

      @Override
      public void accept(Q query) {
        AbortController mine = new AbortController();
        AbortController old = newest;
        newest = mine;
        nextTick(() -> {
          if (old != null) {
            old.abort();
          }
          Promise.<R>attempt(() -> search.apply(query, mine.signal())).thenAccept(
              value -> deliver(mine, () -> onValue.accept(value)),
              error -> deliver(mine, () -> onError.accept(error)));
        });
      }

      private void deliver(AbortController request, Runnable delivery) {
        nextTick(() -> {
          request.abort();
          if (newest == request) {
            delivery.run();
          } else {
            System.out.println("dropped a stale outcome");
          }
        });
      }
    };
  }
}
