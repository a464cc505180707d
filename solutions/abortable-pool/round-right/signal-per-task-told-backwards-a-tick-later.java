package course.abortablepool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablepool.*;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (limit < 1) {
      return Promise.reject(new TypeError("bad limit"));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    new Object() {
      final NavigableMap<Integer, AbortController> flying = new TreeMap<>();
      final Map<T, R> values = new HashMap<>();
      final Runnable listener = () -> fail(new IllegalStateException(new AbortError(signal.reason())));
      int next;
      boolean over;

      void begin() {
        if (signal.aborted()) {
          listener.run();
        } else {
          signal.addEventListener(listener);
          nextTick(this::fill);
        }
      }

      void fill() {
        while (!over && !signal.aborted() && next < items.size() && flying.size() < limit) {
          int index = next++;
          T item = items.get(index);
          AbortController controller = new AbortController();
          flying.put(index, controller);
          try {
            mapper.apply(item, controller.signal()).thenAccept(value -> {
              flying.remove(index);
              values.put(item, value);
              nextTick(this::fill);
            }, error -> {
              flying.remove(index);
              fail(error);
            });
          } catch (RuntimeException error) {
            flying.remove(index);
            fail(error);
          }
        }
        if (!over && next == items.size() && flying.isEmpty()) {
          over = true;
          signal.removeEventListener(listener);
          result.resolve(items.stream().map(values::get).toList());
        }
      }

      void fail(RuntimeException error) {
        if (over) {
          return;
        }
        over = true;
        result.reject(error);
        nextTick(() -> {
          signal.removeEventListener(listener);
          while (!flying.isEmpty()) {
            flying.pollLastEntry().getValue().abort(new TimeoutError("no longer wanted"));
          }
        });
      }
    }.begin();
    return result.promise();
  }
}
