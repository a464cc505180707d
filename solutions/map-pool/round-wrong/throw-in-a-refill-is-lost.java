// Breaks throw: a throw is caught only while the first slots are filled. Input: two items with limit 1, task 0 succeeds at 1 ms and the mapper throws E for item 1; the promise never settles and E is left unhandled.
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
    if (limit < 1) return Promise.reject(new IllegalArgumentException("bad limit"));
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    class Pool {
      int next;
      int running;
      boolean failed;

      void fill() {
        while (!failed && running < limit && next < items.size()) {
          int index = next++;
          running++;
          mapper.apply(items.get(index)).thenAccept(value -> {
            values.set(index, value);
            running--;
            fill();
          }, this::fail);
        }
        if (running == 0) result.resolve(values);
      }

      void fail(RuntimeException error) {
        failed = true;
        result.reject(error);
      }
    }
    Pool pool = new Pool();
    try {
      pool.fill();
    } catch (RuntimeException error) {
      pool.fail(error);
    }
    return result.promise();
  }
}
