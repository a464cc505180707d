package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("The limit must be at least 1"));
    }
    AbortController failure = new AbortController();
    AbortSignal stop = AbortSignal.any(signal, failure.signal());
    Deferred<List<R>> outcome = Promise.withResolvers();
    Runnable onStop = () -> outcome.reject(stop.reason());
    stop.addEventListener(onStop);
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicInteger next = new AtomicInteger();
    Runnable worker =
        () -> {
          try {
            while (!stop.aborted() && next.get() < items.size()) {
              int index = next.getAndIncrement();
              results.set(index, await(mapper.apply(items.get(index), stop)));
            }
          } catch (RuntimeException error) {
            failure.abort(error);
          }
        };
    List<Promise<Void>> workers = new ArrayList<>();
    for (int i = 0; i < Math.min(limit, items.size()); i++) {
      workers.add(async(worker));
    }
    Promise.all(workers).thenRun(() -> outcome.resolve(results));
    return outcome.promise().finallyRun(() -> stop.removeEventListener(onStop));
  }
}
