// Breaks limit: tasks in flight are counted by a set of their promises, so two tasks with one promise take one slot. Input: [a, a, b] with limit 2, and a mapper that caches its 10 ms promise for a; three tasks are in flight at 0 ms.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    List<Promise<R>> tasks = new ArrayList<>();
    Set<Promise<R>> inFlight = new HashSet<>();
    AtomicBoolean failed = new AtomicBoolean();
    AtomicReference<Deferred<Void>> freed = new AtomicReference<>(Promise.withResolvers());
    Consumer<RuntimeException> fail = error -> {
      failed.set(true);
      result.reject(error);
      freed.get().resolve(null);
    };
    async(() -> {
      for (T item : items) {
        while (inFlight.size() >= limit && !failed.get()) {
          freed.set(Promise.withResolvers());
          await(freed.get().promise());
        }
        if (failed.get()) {
          return;
        }
        Promise<R> task = mapper.apply(item);
        tasks.add(task);
        inFlight.add(task);
        task.thenAccept(value -> {
          inFlight.remove(task);
          freed.get().resolve(null);
        }, fail);
      }
      List<R> values = await(Promise.all(tasks));
      result.resolve(values);
    }).catchAccept(fail);
    return result.promise();
  }
}
