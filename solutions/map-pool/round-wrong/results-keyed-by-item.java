// Breaks results: the results are kept in a map by item, so equal items share one. Input: ["a", "a"] with limit 1 and a mapper that gives 1 and then 2; the result is [2, 2].
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    if (items.isEmpty()) {
      return Promise.resolve(new ArrayList<>());
    }
    Deferred<List<R>> result = Promise.withResolvers();
    Map<T, R> values = new HashMap<>();
    class Pool {
      int next;
      int running;
      boolean failed;

      void fill() {
        while (!failed && running < limit && next < items.size()) {
          int index = next++;
          running++;
          Promise.<R>attempt(() -> mapper.apply(items.get(index))).thenAccept(value -> {
            values.put(items.get(index), value);
            running--;
            fill();
          }, error -> {
            failed = true;
            result.reject(error);
          });
        }
        if (running == 0) {
          result.resolve(items.stream().map(values::get).toList());
        }
      }
    }
    new Pool().fill();
    return result.promise();
  }
}
