// Searches start on a tick, so one may get a signal that is aborted already. Delivery takes another tick.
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
        if (newest != null) {
          newest.abort();
        }
        newest = new AbortController();
        AbortSignal signal = newest.signal();
        nextTick(() -> Promise.<R>attempt(() -> search.apply(query, signal)).thenAccept(
            value -> deliver(signal, onValue, value), error -> deliver(signal, onError, error)));
      }

      private <V> void deliver(AbortSignal signal, Consumer<V> to, V outcome) {
        nextTick(() -> {
          if (!signal.aborted()) {
            to.accept(outcome);
          }
        });
      }
    };
  }
}
