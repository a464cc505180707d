// Breaks clean: the short cut for an empty list comes after the listener is added, and skips the clean-up. Input: an empty list, limit 2 and a live signal; the promise fulfils, but the listener stays on the signal.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    Map<Integer, AbortController> running = new LinkedHashMap<>();
    class Pool implements Runnable {
      int next;
      int done;
      boolean stopped;

      @Override
      public void run() {
        stop(signal.reason());
      }

      void stop(RuntimeException error) {
        if (!stopped) {
          stopped = true;
          result.reject(error);
          List.copyOf(running.values()).forEach(AbortController::abort);
        }
      }

      void fill() {
        while (!stopped && !signal.aborted() && next < items.size() && running.size() < limit) {
          int index = next++;
          AbortController controller = new AbortController();
          running.put(index, controller);
          Promise<R> task = Promise.attempt(() -> mapper.apply(items.get(index), controller.signal()));
          task.thenAccept(value -> {
            running.remove(index);
            values.set(index, value);
            done++;
            fill();
          }, error -> {
            running.remove(index);
            stop(error);
          });
        }
        if (done == items.size()) {
          result.resolve(values);
        }
      }
    }
    Pool pool = new Pool();
    signal.addEventListener(pool);
    if (items.isEmpty()) {
      return Promise.resolve(values);
    }
    pool.fill();
    return result.promise().finallyRun(() -> signal.removeEventListener(pool));
  }
}
