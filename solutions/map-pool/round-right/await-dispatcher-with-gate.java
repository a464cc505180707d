// One async dispatcher waits at a gate for a free slot. After a throw it may fill the other slots first.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    Deferred<List<R>> result = Promise.withResolvers();
    var pool = new Object() {
      int busy;
      boolean failed;
      Deferred<Void> gate = Promise.withResolvers();
    };
    async(() -> {
      if (limit <= 0) {
        throw new TypeError("bad limit " + limit);
      }
      List<Promise<R>> tasks = new ArrayList<>();
      for (T item : new ArrayList<>(items)) {
        while (pool.busy >= limit && !pool.failed) {
          pool.gate = Promise.withResolvers();
          await(pool.gate.promise());
        }
        if (pool.failed) {
          return;
        }
        pool.busy++;
        Promise<R> task = Promise.attempt(() -> mapper.apply(item));
        tasks.add(task);
        task.thenAccept(value -> {
          pool.busy--;
          pool.gate.resolve(null);
        }, error -> {
          pool.failed = true;
          result.reject(error);
          pool.gate.resolve(null);
        });
      }
      List<R> values = await(Promise.all(tasks));
      result.resolve(Collections.unmodifiableList(values));
    }).catchAccept(result::reject);
    return result.promise();
  }
}
