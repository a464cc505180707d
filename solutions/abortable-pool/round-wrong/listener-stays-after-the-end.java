// Breaks clean: the listener on the caller's signal is never removed. Input: two tasks that succeed after 10 ms, limit 2; after the result the caller's signal still has one listener.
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
    if (signal.aborted()) return Promise.reject(signal.reason());
    if (limit < 1) return Promise.reject(new IllegalArgumentException("bad limit"));
    if (items.isEmpty()) return Promise.resolve(new ArrayList<>());
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    AbortController tasks = new AbortController();
    class Pool {
      int next;
      int done;
      boolean stopped;

      void startNext() {
        if (stopped || next == items.size()) return;
        int index = next++;
        try {
          mapper.apply(items.get(index), tasks.signal()).thenAccept(value -> {
            values.set(index, value);
            if (++done == items.size()) result.resolve(values);
            startNext();
          }, this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }

      void fail(RuntimeException error) {
        stopped = true;
        result.reject(error);
        tasks.abort(error);
      }
    }
    Pool pool = new Pool();
    Runnable onAbort = () -> pool.fail(signal.reason());
    signal.addEventListener(onAbort);
    for (int i = 0; i < Math.min(limit, items.size()); i++) pool.startNext();
    return result.promise();
  }
}
