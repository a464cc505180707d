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
      return Promise.reject(new IllegalArgumentException("The limit must be at least 1"));
    }
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicInteger next = new AtomicInteger();
    AtomicBoolean failed = new AtomicBoolean();
    Runnable worker =
        () -> {
          while (!failed.get() && next.get() < items.size()) {
            int index = next.getAndIncrement();
            try {
              results.set(index, await(mapper.apply(items.get(index))));
            } catch (RuntimeException error) {
              failed.set(true);
              throw error;
            }
          }
        };
    List<Promise<Void>> workers = new ArrayList<>();
    for (int i = 0; i < Math.min(limit, items.size()); i++) {
      workers.add(async(worker));
    }
    return Promise.all(workers).then(done -> results);
  }
}
