// Breaks tell: old controllers are pruned in bulk as if tasks ended in order, so a slow early task loses its controller. Input: 200 items with limit 2, where task 0 takes an hour and the others 1 ms, and an abort at 150 ms; task 0 is never told to stop.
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
    if (limit < 1) return Promise.reject(new IllegalArgumentException("The limit is below 1"));
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) return Promise.resolve(results);
    Deferred<List<R>> result = Promise.withResolvers();
    class Pool {
      final List<AbortController> running = new ArrayList<>();
      int next;
      int active;
      int done;
      boolean stopped;

      void fill() {
        while (!stopped && !signal.aborted() && next < items.size() && active < limit) start(next++);
      }

      void start(int index) {
        AbortController own = new AbortController();
        // Only the newest tasks can still be in flight.
        if (running.size() - limit > 100) running.subList(0, running.size() - limit).clear();
        running.add(own);
        active++;
        try {
          mapper.apply(items.get(index), own.signal()).thenAccept(value -> {
            active--;
            results.set(index, value);
            if (++done == items.size()) result.resolve(results);
            else fill();
          }, this::stop);
        } catch (RuntimeException error) {
          stop(error);
        }
      }

      void stop(RuntimeException error) {
        if (stopped) return;
        stopped = true;
        result.reject(error);
        List.copyOf(running).forEach(task -> task.abort(error));
      }
    }
    Pool pool = new Pool();
    Runnable onAbort = () -> pool.stop(signal.reason());
    signal.addEventListener(onAbort);
    pool.fill();
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
