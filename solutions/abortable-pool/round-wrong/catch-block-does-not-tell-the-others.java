// Breaks throw: the catch block stops the pool and rejects, but does not abort the controller. Input: limit 2, task 0 takes 90 ms and the mapper throws for item 1; the promise rejects, and task 0 is never told to stop.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    if (items.isEmpty()) {
      return Promise.resolve(new ArrayList<>());
    }
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    AbortController tasks = new AbortController();
    class Pool {
      int next;
      int running;
      boolean stopped;

      void fail(RuntimeException error) {
        stopped = true;
        result.reject(error);
        tasks.abort(error);
      }

      void fill() {
        while (!stopped && running < limit && next < items.size()) {
          int index = next++;
          running++;
          try {
            mapper.apply(items.get(index), tasks.signal()).thenAccept(value -> {
              values.set(index, value);
              running--;
              fill();
            }, this::fail);
          } catch (RuntimeException thrown) {
            stopped = true;
            result.reject(thrown);
          }
        }
        if (running == 0) {
          result.resolve(values);
        }
      }
    }
    Pool pool = new Pool();
    Runnable onAbort = () -> pool.fail(signal.reason());
    signal.addEventListener(onAbort);
    pool.fill();
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
