// Breaks stop: a failure ends only its own worker. Input: three items with limit 2, task 0 fails at 1 ms and task 1 succeeds at 5 ms; item 2 starts at 5 ms.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) return Promise.reject(new IllegalArgumentException("bad limit"));
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicInteger next = new AtomicInteger();
    List<Promise<Void>> workers = new ArrayList<>();
    for (int w = 0; w < Math.min(limit, items.size()); w++) {
      workers.add(async(() -> {
        while (next.get() < items.size()) {
          int i = next.getAndIncrement();
          results.set(i, await(mapper.apply(items.get(i))));
        }
      }));
    }
    return Promise.all(workers).then(done -> results);
  }
}
