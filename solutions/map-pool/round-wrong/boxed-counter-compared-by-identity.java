// Breaks limit: the count in flight and the limit are Integer objects compared with !=, which only works up to 127. Input: 300 items of 10 ms with limit 200; all 300 start at once.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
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
      Integer active = 0;
      final Integer capacity = limit;
      int done;
      boolean stopped;

      void fill() {
        while (!stopped && next < items.size() && active != capacity) start(next++);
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
        stopped = true;
        result.reject(error);
      }
    }
    new Pool().fill();
    return result.promise();
  }
}
