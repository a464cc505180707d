package course.mappool;

import static sixphase.js.Globals.async;
import static sixphase.js.Globals.await;

import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.Promise;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit <= 0) {
      return Promise.reject(new IllegalArgumentException("bad limit " + limit));
    }
    Map<Integer, R> out = new TreeMap<>();
    ListIterator<T> cursor = items.listIterator();
    AtomicBoolean stop = new AtomicBoolean();
    List<Promise<Void>> workers = new ArrayList<>();
    for (int w = 0; w < limit && w < items.size(); w++) {
      workers.add(
          async(
              () -> {
                while (cursor.hasNext() && !stop.get()) {
                  int i = cursor.nextIndex();
                  cursor.next();
                  try {
                    out.put(i, await(mapper.apply(items.get(i))));
                  } catch (RuntimeException e) {
                    stop.set(true);
                    throw e;
                  }
                }
              }));
    }
    return Promise.all(workers).then(unused -> new ArrayList<>(out.values()));
  }
}
