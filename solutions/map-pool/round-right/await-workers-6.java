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
    if (limit < 1) return Promise.reject(new IllegalArgumentException("The limit is below 1"));
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) return Promise.resolve(results);
    AtomicInteger next = new AtomicInteger();
    AtomicInteger left = new AtomicInteger(items.size());
    Runnable worker = () -> {
      try {
        while (next.get() < items.size()) {
          int index = next.getAndIncrement();
          results.set(index, await(mapper.apply(items.get(index))));
          if (left.decrementAndGet() == 0) result.resolve(results);
        }
      } catch (RuntimeException error) {
        next.set(items.size());
        result.reject(error);
      }
    };
    for (int i = 0; i < limit && next.get() < items.size(); i++) async(worker);
    return result.promise();
  }
}
