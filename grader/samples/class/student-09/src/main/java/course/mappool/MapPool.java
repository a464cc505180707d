package course.mappool;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit <= 0) {
      return Promise.reject(new IllegalArgumentException("bad limit " + limit));
    }
    List<R> out = new ArrayList<>();
    AtomicInteger running = new AtomicInteger();
    for (T item : items) {
      // Wait for a free slot.
      while (running.get() >= limit) {}
      running.incrementAndGet();
      mapper
          .apply(item)
          .thenAccept(
              r -> {
                out.add(r);
                running.decrementAndGet();
              });
    }
    while (running.get() > 0) {}
    return Promise.resolve(out);
  }
}
