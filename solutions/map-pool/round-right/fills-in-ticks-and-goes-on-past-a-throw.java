// Fills slots in a tick. A throw is heard a little later, so the current fill goes on past it.
package course.mappool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  private enum State { RUNNING, OVER }

  private static final class Pool<T, R> {
    final Deferred<List<R>> result = Promise.withResolvers();
    final Queue<T> waiting;
    final Map<Integer, R> values = new TreeMap<>();
    final Function<T, Promise<R>> mapper;
    long free;
    int started;
    State state = State.RUNNING;

    Pool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
      this.waiting = new LinkedList<>(items);
      this.free = limit;
      this.mapper = mapper;
    }

    void fill() {
      while (state == State.RUNNING && free > 0 && !waiting.isEmpty()) {
        T item = waiting.remove();
        int index = started++;
        free--;
        Promise.<R>attempt(() -> mapper.apply(item)).thenAccept(value -> {
          values.put(index, value);
          free++;
          nextTick(this::fill);
        }, error -> {
          log("task " + index + " failed");
          state = State.OVER;
          nextTick(() -> result.reject(error));
        });
      }
      if (state == State.RUNNING && waiting.isEmpty() && values.size() == started) {
        state = State.OVER;
        result.resolve(new LinkedList<>(values.values()));
      }
    }
  }

  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return new Promise<>((resolve, reject) -> nextTick(() -> reject.accept(new AbortError())));
    }
    Pool<T, R> pool = new Pool<>(items, limit, mapper);
    nextTick(pool::fill);
    return pool.result.promise();
  }
}
