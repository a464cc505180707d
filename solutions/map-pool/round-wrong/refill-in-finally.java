// Breaks stop: the slot is refilled in a finally that runs before the handler which notes the failure. Input: [a, b, c] with limit 1, where a rejects at 5 ms; b starts at 5 ms, after the failure.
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
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    if (items.isEmpty()) {
      return Promise.resolve(new ArrayList<>());
    }
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> values = new ArrayList<>(Collections.nCopies(items.size(), null));
    var pool = new Object() {
      int next;
      int done;
      boolean failed;

      void startNext() {
        if (failed || next == items.size()) {
          return;
        }
        int index = next++;
        Promise.<R>attempt(() -> mapper.apply(items.get(index)))
            .finallyRun(this::startNext)
            .thenAccept(value -> {
              values.set(index, value);
              if (++done == items.size()) {
                result.resolve(values);
              }
            }, error -> {
              failed = true;
              result.reject(error);
            });
      }
    };
    for (int slot = 0; slot < Math.min(limit, items.size()); slot++) {
      pool.startNext();
    }
    return result.promise();
  }
}
