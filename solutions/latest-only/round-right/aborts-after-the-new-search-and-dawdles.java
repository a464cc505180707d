// Tells the old search after the new one has started, and decides only after some microtasks.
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
    return query -> async(() -> {
      AbortController mine = new AbortController();
      AbortController old = newest.getAndSet(mine);
      Promise<R> running = Promise.attempt(() -> search.apply(query, mine.signal()));
      if (old != null) {
        old.abort(new IllegalStateException("replaced"));
      }
      Runnable deliver;
      try {
        R value = await(running);
        deliver = () -> onValue.accept(value);
      } catch (RuntimeException error) {
        deliver = () -> onError.accept(error);
      }
      await(Promise.resolve().thenRun(() -> {}).thenRun(() -> {}));
      if (newest.compareAndSet(mine, null)) {
        deliver.run();
      }
    });
  }
}
