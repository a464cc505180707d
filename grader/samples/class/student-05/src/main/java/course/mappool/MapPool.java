package course.mappool;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit <= 0) {
      return Promise.reject(new IllegalArgumentException("bad limit " + limit));
    }
    // Promise.all keeps the order for us.
    List<Promise<R>> tasks = new ArrayList<>();
    for (T item : items) {
      tasks.add(Promise.attempt(() -> mapper.apply(item)));
    }
    return Promise.all(tasks);
  }
}
