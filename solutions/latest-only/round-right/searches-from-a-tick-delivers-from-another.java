package course.latestonly;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.latestonly.*;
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
      Consumer<Runnable> deliver = outcome -> nextTick(() -> queueMicrotask(() -> {
        // The search has ended, so its signal may be aborted.
        mine.abort();
        if (newest.compareAndSet(mine, null)) {
          outcome.run();
        }
      }));
      nextTick(() -> {
        Promise.<R>attempt(() -> search.apply(query, mine.signal())).thenAccept(
            value -> deliver.accept(() -> onValue.accept(value)),
            error -> deliver.accept(() -> onError.accept(error)));
        if (replaced != null) {
          replaced.abort(new TimeoutError("replaced"));
        }
      });
    };
  }
}
