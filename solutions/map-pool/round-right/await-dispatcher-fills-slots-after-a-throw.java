package course.mappool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.mappool.*;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    return async(() -> {
      if (limit < 1) {
        throw new ArithmeticException();
      }
      var state = new Object() {
        int started;
        int done;
        Deferred<Void> bell;
      };
      Deque<RuntimeException> errors = new ArrayDeque<>();
      AtomicReferenceArray<R> values = new AtomicReferenceArray<>(items.size());
      Iterator<T> waiting = items.iterator();
      while (state.done < values.length()) {
        state.bell = Promise.withResolvers();
        while (waiting.hasNext() && state.started - state.done < limit) {
          T item = waiting.next();
          int index = state.started++;
          Promise<R> task;
          try {
            task = mapper.apply(item);
          } catch (RuntimeException error) {
            task = Promise.reject(error);
          }
          task.thenAccept(value -> {
            values.set(index, value);
            state.done++;
            state.bell.resolve(null);
          }, error -> {
            errors.add(error);
            state.bell.resolve(null);
          });
        }
        await(state.bell.promise());
        if (!errors.isEmpty()) {
          // All of these came in this macrotask.
          throw errors.getLast();
        }
      }
      List<R> results = new Vector<>();
      for (int i = 0; i < values.length(); i++) {
        results.add(values.get(i));
      }
      return Collections.unmodifiableList(results);
    });
  }
}
