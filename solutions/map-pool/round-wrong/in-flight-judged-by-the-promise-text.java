// Breaks refill: a task counts as in flight while its printed promise contains "<pending>", which also holds when its value is a pending promise. Input: items [1, 2], limit 1, and task 0 fulfils at 1 ms with a pending promise as its value; task 1 never starts.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.mappool.*;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    Pool<T, R> pool = new Pool<>(new ArrayList<>(items), limit, mapper);
    pool.fill();
    return pool.result.promise();
  }

  private static final class Pool<T, R> {
    final Deferred<List<R>> result = Promise.withResolvers();
    final List<T> items;
    final int limit;
    final Function<T, Promise<R>> mapper;
    final List<R> values;
    final List<Promise<R>> running = new ArrayList<>();
    int stored;
    int next;
    boolean failed;

    Pool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
      this.items = items;
      this.limit = limit;
      this.mapper = mapper;
      this.values = new ArrayList<>(Collections.nCopies(items.size(), null));
    }

    void fill() {
      while (!failed && next < items.size() && running.size() < limit) {
        try {
          start(next++);
        } catch (RuntimeException thrown) {
          fail(thrown);
        }
      }
      if (!failed && next == items.size() && stored == next) result.resolve(values);
    }

    void start(int index) {
      Promise<R> task = mapper.apply(items.get(index));
      running.add(task);
      task.thenAccept(value -> {
        values.set(index, value);
        stored++;
        // A promise has no isDone, but it prints its state.
        if (!task.toString().contains("<pending>")) running.remove(task);
        fill();
      }, this::fail);
    }

    void fail(RuntimeException error) {
      failed = true;
      result.reject(error);
    }
  }
}
