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
    if (signal.aborted()) return Promise.reject(signal.reason());
    if (limit < 1) return Promise.reject(new IllegalArgumentException("The limit is below 1"));
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) return Promise.resolve(results);
    Deferred<List<R>> result = Promise.withResolvers();
    AbortController failure = new AbortController();
    AbortSignal either = AbortSignal.any(signal, failure.signal());
    Runnable onStop = () -> result.reject(either.reason());
    either.addEventListener(onStop);
    AtomicInteger next = new AtomicInteger();
    AtomicInteger left = new AtomicInteger(items.size());
    Runnable worker = () -> {
      try {
        while (!either.aborted() && next.get() < items.size()) {
          int index = next.getAndIncrement();
          results.set(index, await(mapper.apply(items.get(index), either)));
          if (left.decrementAndGet() == 0) result.resolve(results);
        }
      } catch (RuntimeException error) {
        failure.abort(error);
      }
    };
    for (int i = 0; i < Math.min(limit, items.size()); i++) async(worker);
    return result.promise().finallyRun(() -> either.removeEventListener(onStop));
  }
}
