// Breaks refill: the next items start only when the whole batch has ended. Input: [3, 1, 2, 4] with limit 2, each taking its item in ms; task 2 starts at 3 ms instead of 1.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    return async(() -> {
      if (limit < 1) throw new IllegalArgumentException("bad limit");
      List<R> results = new ArrayList<>();
      while (results.size() < items.size()) {
        List<Promise<R>> batch = new ArrayList<>();
        for (int i = results.size(); i < items.size() && batch.size() < limit; i++) {
          T item = items.get(i);
          batch.add(Promise.attempt(() -> mapper.apply(item)));
        }
        List<R> values = await(Promise.all(batch));
        results.addAll(values);
      }
      return results;
    });
  }
}
