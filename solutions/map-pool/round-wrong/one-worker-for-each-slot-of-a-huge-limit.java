// Breaks any-size: one worker is made for each slot, however few the items. Input: three items with limit Integer.MAX_VALUE; the list of workers cannot be allocated, and the call ends in an OutOfMemoryError.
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
    List<Promise<Void>> workers = new ArrayList<>(limit);
    for (int i = 0; i < limit; i++) {
      workers.add(async(() -> {
        while (!failed.get() && next.get() < items.size()) {
          int index = next.getAndIncrement();
          try {
            values.set(index, await(mapper.apply(items.get(index))));
          } catch (RuntimeException error) {
            failed.set(true);
            throw error;
          }
        }
      }));
    }
    return Promise.all(workers).then(done -> values);
  }
}
