package course.mappool;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit <= 0) {
      return Promise.reject(new IllegalArgumentException("bad limit " + limit));
    }
    List<R> out = new ArrayList<>(Collections.nCopies(items.size(), null));
    ListIterator<T> cursor = items.listIterator();
    List<Promise<Void>> workers = new ArrayList<>();
    for (int w = 0; w < limit && w < items.size(); w++) {
      workers.add(
          async(
              () -> {
                while (cursor.hasNext()) {
                  int i = cursor.nextIndex();
                  cursor.next();
                  out.set(i, await(mapper.apply(items.get(i))));
                }
              }));
    }
    return Promise.all(workers).then(unused -> out);
  }
}
