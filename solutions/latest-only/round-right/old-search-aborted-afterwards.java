// The new search starts first. The old one is aborted a microtask later, unless it has ended.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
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
    AtomicLong newest = new AtomicLong();
    Map<Long, AbortController> inFlight = new HashMap<>();
    return query -> {
      long number = newest.incrementAndGet();
      AbortController controller = new AbortController();
      inFlight.put(number, controller);
      queueMicrotask(() -> Optional.ofNullable(inFlight.remove(number - 1))
          .ifPresent(old -> old.abort(new TimeoutError("too slow"))));
      Promise.<R>attempt(() -> search.apply(query, controller.signal()))
          .<Runnable>then(value -> () -> onValue.accept(value), error -> () -> onError.accept(error))
          .finallyRun(() -> inFlight.remove(number))
          .thenAccept(delivery -> {
            if (newest.get() == number) {
              delivery.run();
            }
          });
    };
  }
}
