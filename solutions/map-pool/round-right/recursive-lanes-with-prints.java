// Lanes share an iterator and chain themselves. The result is a fixed-size view of an array.
package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.resolve().then(nothing -> {
        throw new ArithmeticException("limit " + limit);
      });
    }
    @SuppressWarnings("unchecked")
    List<R> values = (List<R>) Arrays.asList(new Object[items.size()]);
    ListIterator<T> cursor = new LinkedList<>(items).listIterator();
    AtomicBoolean failed = new AtomicBoolean();
    Supplier<Promise<Void>> lane = new Supplier<>() {
      @Override
      public Promise<Void> get() {
        if (failed.get() || !cursor.hasNext()) {
          return Promise.resolve();
        }
        int index = cursor.nextIndex();
        T item = cursor.next();
        System.out.println("task " + index + " starts at " + now());
        return Promise.<R>attempt(() -> mapper.apply(item)).thenCompose(value -> {
          values.set(index, value);
          return get();
        }, error -> {
          failed.set(true);
          return Promise.<Void>reject(error);
        });
      }
    };
    List<Promise<Void>> lanes = new ArrayList<>();
    while (lanes.size() < limit && cursor.hasNext()) {
      lanes.add(lane.get());
    }
    return Promise.all(lanes).then(ended -> values);
  }
}
