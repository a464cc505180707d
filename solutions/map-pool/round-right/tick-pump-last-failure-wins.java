// All decisions are made on a tick. Of the failures seen by then, the last one counts.
package course.mappool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    Pump<T, R> pump = new Pump<>(new ArrayList<>(items), limit, mapper);
    pump.wake();
    return pump.result.promise();
  }

  private static final class Pump<T, R> {
    final Deferred<List<R>> result = Promise.withResolvers();
    final Map<Integer, R> values = new TreeMap<>();
    final List<T> items;
    final Function<T, Promise<R>> mapper;
    final long limit;
    int started;
    boolean awake;
    RuntimeException failure;

    Pump(List<T> items, int limit, Function<T, Promise<R>> mapper) {
      this.items = items;
      this.limit = limit;
      this.mapper = mapper;
    }

    void wake() {
      if (!awake) {
        awake = true;
        nextTick(this::decide);
      }
    }

    void decide() {
      awake = false;
      while (failure == null && started < items.size() && started < values.size() + limit) {
        int index = started++;
        try {
          mapper.apply(items.get(index)).thenAccept(value -> {
            values.put(index, value);
            wake();
          }, error -> {
            failure = error;
            wake();
          });
        } catch (RuntimeException thrown) {
          failure = thrown;
        }
      }
      if (failure != null) {
        result.reject(failure);
      } else if (values.size() == items.size()) {
        result.resolve(new LinkedList<>(values.values()));
      }
    }
  }
}
