package course.mappool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.mappool.*;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    Deferred<List<R>> result = Promise.withResolvers();
    Vector<R> values = new Vector<>();
    values.setSize(items.size());
    Enumeration<T> waiting = Collections.enumeration(new ArrayList<>(items));
    var pool = new Object() {
      int started;
      int ended;
      boolean over;
      RuntimeException failure = limit < 1 ? new TypeError("limit " + limit) : null;

      void pump() {
        if (over) return;
        if (failure != null || ended == values.size()) {
          over = true;
          if (failure != null) result.reject(failure);
          else result.resolve(values);
          return;
        }
        while (waiting.hasMoreElements() && started - ended < limit) {
          int index = started++;
          T item = waiting.nextElement();
          System.out.println("start " + index);
          Promise.<R>attempt(() -> mapper.apply(item)).thenAccept(
              value -> {
                values.set(index, value);
                ended++;
                nextTick(this::pump);
              },
              error -> {
                failure = error;
                nextTick(this::pump);
              });
        }
      }
    };
    nextTick(pool::pump);
    return result.promise();
  }
}
