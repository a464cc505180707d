// Breaks refill: busy slots are bits of one long, so a pool that has to queue never uses more than 64 of them. Input: 200 items of 10 ms with limit 100; only 64 tasks are in flight while items wait.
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
    if (limit < 1) return Promise.reject(new IllegalArgumentException("The limit is below 1"));
    Deferred<List<R>> result = Promise.withResolvers();
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) return Promise.resolve(results);
    class Pool {
      int next;
      long busy;
      int done;
      boolean stopped;

      void fill() {
        while (!stopped && next < items.size()) {
          // With room for everything there is no need to track slots.
          long slot = limit >= items.size() ? 0 : freeSlot();
          if (slot == 0 && limit < items.size()) return;
          start(next++, slot);
        }
      }

      long freeSlot() {
        long slot = Long.lowestOneBit(~busy);
        return Long.numberOfTrailingZeros(slot) < limit ? slot : 0;
      }

      void start(int index, long slot) {
        busy |= slot;
        try {
          mapper.apply(items.get(index)).thenAccept(value -> {
            busy &= ~slot;
            results.set(index, value);
            if (++done == items.size()) result.resolve(results);
            else fill();
          }, this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }

      void fail(RuntimeException error) {
        stopped = true;
        result.reject(error);
      }
    }
    new Pool().fill();
    return result.promise();
  }
}
