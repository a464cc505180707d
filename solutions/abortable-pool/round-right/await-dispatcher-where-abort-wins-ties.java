package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablepool.*;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    return async(() -> {
      signal.throwIfAborted();
      Objects.checkIndex(0, Math.max(limit, 0));
      AbortController own = new AbortController();
      AbortSignal stop = AbortSignal.any(own.signal(), signal);
      var state = new Object() {
        int started;
        int done;
        Deferred<Void> bell = Promise.withResolvers();
      };
      stop.addEventListener(() -> state.bell.resolve(null));
      List<R> values = new Vector<>(Collections.<R>nCopies(items.size(), null));
      Iterator<T> waiting = items.iterator();
      try {
        while (state.done < values.size()) {
          state.bell = Promise.withResolvers();
          while (!stop.aborted() && waiting.hasNext() && state.started - state.done < limit) {
            int index = state.started++;
            mapper.apply(waiting.next(), stop).thenAccept(value -> {
              values.set(index, value);
              state.done++;
              state.bell.resolve(null);
            }, own::abort);
          }
          await(state.bell.promise());
          signal.throwIfAborted();
          stop.throwIfAborted();
        }
        return values;
      } finally {
        // This stops the tasks and drops the listener on the combined signal.
        own.abort();
      }
    });
  }
}
