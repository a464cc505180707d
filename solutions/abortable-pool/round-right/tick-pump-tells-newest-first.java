// Tasks start on ticks, each with its own controller. They are told after the rejection, newest first.
package course.abortablepool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    List<T> work = new ArrayList<>(items);
    Map<Integer, R> values = new TreeMap<>();
    TreeMap<Integer, AbortController> running = new TreeMap<>();
    class Pool implements Runnable {
      int next;
      boolean over;

      @Override
      public void run() {
        fail(signal.reason());
      }

      void fail(RuntimeException error) {
        if (!over) {
          over = true;
          signal.removeEventListener(this);
          result.reject(error);
          nextTick(() -> List.copyOf(running.descendingMap().values())
              .forEach(task -> task.abort(new TimeoutError("the pool has stopped"))));
        }
      }

      void pump() {
        while (!over && !signal.aborted() && next < work.size() && running.size() < limit) {
          int index = next++;
          AbortController task = new AbortController();
          running.put(index, task);
          try {
            mapper.apply(work.get(index), task.signal()).thenAccept(value -> {
              running.remove(index);
              values.put(index, value);
              nextTick(this::pump);
            }, error -> {
              running.remove(index);
              fail(error);
            });
          } catch (RuntimeException thrown) {
            fail(thrown);
          }
        }
        if (!over && values.size() == work.size()) {
          over = true;
          signal.removeEventListener(this);
          result.resolve(new LinkedList<>(values.values()));
        }
      }
    }
    Pool pool = new Pool();
    signal.addEventListener(pool);
    nextTick(pool::pump);
    return result.promise();
  }
}
