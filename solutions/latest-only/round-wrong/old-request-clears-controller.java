// Breaks abort: every search that ends clears the stored controller, even when that belongs to a newer request. Input: "a" at 0 ms (20 ms, ignores its signal), "b" at 10 ms (100 ms), "c" at 30 ms; the signal of "b" is never aborted.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.concurrent.atomic.AtomicLong;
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
    AtomicLong newest = new AtomicLong();
    AtomicReference<AbortController> inFlight = new AtomicReference<>();
    return query -> {
      long number = newest.incrementAndGet();
      AbortController controller = new AbortController();
      AbortController old = inFlight.getAndSet(controller);
      if (old != null) {
        old.abort();
      }
      Promise.<R>attempt(() -> search.apply(query, controller.signal()))
          .finallyRun(() -> inFlight.set(null))
          .thenAccept(value -> {
            if (newest.get() == number) {
              onValue.accept(value);
            }
          }, error -> {
            if (newest.get() == number) {
              onError.accept(error);
            }
          });
    };
  }
}
