// Breaks tell: a controller is listed only after its mapper has returned, so an abort from inside the mapper misses it. Input: [a, b] with limit 2 and tasks of 50 ms, where the mapper for b aborts the signal of the caller; the signal of b is never aborted.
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
          Promise<R> task = Promise.attempt(() -> mapper.apply(items.get(index), controller.signal()));
          running.put(index, controller);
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
    pool.fill();
    return result.promise().finallyRun(() -> signal.removeEventListener(pool));
  }
}
