// Breaks stop: a failure only empties the current page of the queue, so the next free slot loads the next page. Input: 300 items with limit 2, where task 0 fails at 1 ms and task 1 succeeds at 5 ms; item 256 starts at 5 ms.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) return Promise.reject(new IllegalArgumentException("The limit is below 1"));
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) return Promise.resolve(results);
    class Pool {
      int next;
      int active;
      int done;
      final Deque<Integer> waiting = new ArrayDeque<>();

      // Items are queued a page at a time, to keep the queue short.
      boolean hasWaiting() {
        if (waiting.isEmpty()) {
          while (next < items.size() && waiting.size() < 256) waiting.add(next++);
        }
        return !waiting.isEmpty();
      }

      void fill() {
        while (active < limit && hasWaiting()) start(waiting.remove());
      }

      void start(int index) {
        active++;
        try {
          mapper.apply(items.get(index)).thenAccept(value -> {
            active--;
            results.set(index, value);
            if (++done == items.size()) result.resolve(results);
            else fill();
          }, this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }

      void fail(RuntimeException error) {
        waiting.clear();
        result.reject(error);
      }
    }
    new Pool().fill();
    return result.promise();
  }
}
