// Async workers share a counter. Only tasks in flight are told to stop, the newest first.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    return async(() -> {
      if (limit < 1) {
        throw new TypeError("limit " + limit);
      }
      if (signal.aborted()) {
        throw new AbortError(new AbortError(signal.reason()));
      }
      List<T> todo = List.copyOf(items);
      Map<Integer, R> values = new TreeMap<>();
      Map<Integer, AbortController> flying = new TreeMap<>(Collections.reverseOrder());
      Deferred<Void> end = Promise.withResolvers();
      AtomicBoolean failed = new AtomicBoolean();
      AtomicInteger next = new AtomicInteger();
      Consumer<RuntimeException> fail = error -> {
        if (!failed.getAndSet(true)) {
          end.reject(error);
          List.copyOf(flying.values()).forEach(AbortController::abort);
        }
      };
      Runnable onAbort = () -> fail.accept(new AbortError(new AbortError(signal.reason())));
      Runnable worker = () -> {
        while (!failed.get() && !signal.aborted() && next.get() < todo.size()) {
          int index = next.getAndIncrement();
          AbortController own = new AbortController();
          flying.put(index, own);
          try {
            values.put(index, await(mapper.apply(todo.get(index), own.signal())));
            flying.remove(index);
          } catch (RuntimeException error) {
            flying.remove(index);
            fail.accept(error);
          }
        }
        if (values.size() == todo.size()) {
          end.resolve(null);
        }
      };
      signal.addEventListener(onAbort);
      try {
        for (int i = Math.max(1, Math.min(limit, todo.size())); i > 0; i--) {
          async(worker);
        }
        await(end.promise());
        return List.copyOf(values.values());
      } finally {
        signal.removeEventListener(onAbort);
      }
    });
  }
}
