package course.mappool;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;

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
    int next = 0;
    List<R> out = new ArrayList<>();
    return async(
        () -> {
          while (next < items.size()) {
            out.add(await(mapper.apply(items.get(next++))));
          }
          return out;
        });
  }
}
