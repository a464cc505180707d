// Breaks throw: the mapper is called outside the try that sets the stop flag, so a throw ends only its own worker. Input: [a, b, c, d] with limit 2; a takes 1 ms, b takes 10 ms, and the mapper throws for c; the promise rejects at 1 ms, but d starts at 10 ms.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicInteger next = new AtomicInteger();
    AtomicBoolean failed = new AtomicBoolean();
    List<Promise<Void>> workers = new ArrayList<>();
    for (int slot = 0; slot < Math.min(limit, items.size()); slot++) {
      workers.add(async(() -> {
        while (!failed.get() && next.get() < items.size()) {
          int index = next.getAndIncrement();
          Promise<R> task = mapper.apply(items.get(index));
          try {
            values.set(index, await(task));
          } catch (RuntimeException error) {
            failed.set(true);
            throw error;
          }
        }
      }));
    }
    return Promise.all(workers).then(ended -> values);
  }
}
