// Breaks first-failure: once the last item has started, the tasks are awaited in input order. Input: two items with limit 2, where task 0 succeeds at 9 ms and task 1 rejects at 1 ms; the promise rejects at 9 ms.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    return async(() -> {
      List<Promise<R>> tasks = new ArrayList<>();
      AtomicInteger running = new AtomicInteger();
      AtomicReference<RuntimeException> failure = new AtomicReference<>();
      AtomicReference<Deferred<Void>> freed = new AtomicReference<>(Promise.withResolvers());
      for (T item : items) {
        while (running.get() == limit && failure.get() == null) {
          freed.set(Promise.withResolvers());
          await(freed.get().promise());
        }
        if (failure.get() != null) {
          throw failure.get();
        }
        Promise<R> task = mapper.apply(item);
        running.incrementAndGet();
        tasks.add(task);
        task.thenAccept(value -> {
          running.decrementAndGet();
          freed.get().resolve(null);
        }, error -> {
          failure.compareAndSet(null, error);
          freed.get().resolve(null);
        });
      }
      List<R> values = new ArrayList<>();
      for (Promise<R> task : tasks) {
        values.add(await(task));
      }
      return values;
    });
  }
}
