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
      return Promise.reject(new IllegalArgumentException("The limit must be at least 1"));
    }
    Pool<T, R> pool = new Pool<>(new ArrayList<>(items), limit, mapper);
    pool.fill();
    return pool.result.promise();
  }

  private static final class Pool<T, R> {
    final Deferred<List<R>> result = Promise.withResolvers();
    final List<T> items;
    final int limit;
    final Function<T, Promise<R>> mapper;
    final List<R> results;
    int next;
    int running;
    boolean failed;

    Pool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
      this.items = items;
      this.limit = limit;
      this.mapper = mapper;
      this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
    }

    void fill() {
      while (!failed && running < limit && next < items.size()) {
        int index = next++;
        running++;
        try {
          mapper.apply(items.get(index)).thenAccept(value -> finish(index, value), this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }
      if (!failed && running == 0) {
        result.resolve(results);
      }
    }

    void finish(int index, R value) {
      results.set(index, value);
      running--;
      fill();
    }

    void fail(RuntimeException error) {
      failed = true;
      result.reject(error);
    }
  }
}
