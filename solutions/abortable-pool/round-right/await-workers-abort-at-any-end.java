// Async workers share one signal, which is aborted at every ending, success included.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    return async(() -> {
      if (limit < 1) {
        throw new IndexOutOfBoundsException(limit);
      }
      if (signal.aborted()) {
        throw new AbortError(signal.reason());
      }
      AbortController own = new AbortController();
      AbortSignal both = AbortSignal.any(own.signal(), signal);
      Deferred<List<R>> result = Promise.withResolvers();
      both.addEventListener(() -> result.reject(new RuntimeException("stopped", new AbortError(both.reason()))));
      ListIterator<T> cursor = List.copyOf(items).listIterator();
      Map<Integer, R> values = new TreeMap<>();
      List<Promise<Void>> workers = new ArrayList<>();
      while (workers.size() < limit && cursor.hasNext() && !both.aborted()) {
        workers.add(async(() -> {
          try {
            while (cursor.hasNext() && !both.aborted()) {
              int index = cursor.nextIndex();
              values.put(index, await(mapper.apply(cursor.next(), both)));
            }
          } catch (RuntimeException error) {
            result.reject(error);
            own.abort();
          }
        }));
      }
      Promise.all(workers).thenRun(() -> result.resolve(List.copyOf(values.values())));
      try {
        return await(result.promise());
      } finally {
        own.abort();
      }
    });
  }
}
