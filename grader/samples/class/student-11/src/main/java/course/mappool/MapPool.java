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
    Promise<List<R>> soFar = Promise.resolve(new ArrayList<>());
    for (int from = 0; from < items.size(); from += Math.min(limit, items.size())) {
      List<T> batch = items.stream().skip(from).limit(limit).toList();
      soFar =
          soFar.thenCompose(
              out -> {
                System.out.println("next batch: " + batch);
                return Promise.all(
                        batch.stream()
                            .map(item -> Promise.<R>attempt(() -> mapper.apply(item)))
                            .toList())
                    .then(
                        values -> {
                          out.addAll(values);
                          return out;
                        });
              });
    }
    return soFar;
  }
}
