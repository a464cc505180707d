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
    if (limit < 1) {
      return Promise.reject(new AggregateError(List.of()));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    nextTick(new Runnable() {
      final ListIterator<T> waiting = new LinkedList<>(items).listIterator();
      final BitSet flying = new BitSet();
      final NavigableMap<Integer, R> values = new TreeMap<>();
      boolean failed;

      @Override
      public void run() {
        if (failed) {
          return;
        }
        if (!waiting.hasNext()) {
          if (flying.isEmpty()) {
            result.resolve(values.values().stream().toList());
          }
        } else if (flying.cardinality() < limit) {
          start(waiting.nextIndex(), waiting.next());
          queueMicrotask(() -> nextTick(this));
        }
      }

      void start(int index, T item) {
        flying.set(index);
        try {
          mapper.apply(item).thenAccept(value -> {
            values.put(index, value);
            flying.clear(index);
            nextTick(this);
          }, this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }

      void fail(RuntimeException error) {
        failed = true;
        nextTick(() -> result.reject(error));
      }
    });
    return result.promise();
  }
}
