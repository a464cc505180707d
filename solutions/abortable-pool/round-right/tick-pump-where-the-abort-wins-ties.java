package course.abortablepool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.abortablepool.*;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    Deferred<List<R>> result = Promise.withResolvers();
    AbortController mine = new AbortController();
    Queue<T> waiting = new LinkedList<>(items);
    Stack<R> values = new Stack<>();
    values.setSize(items.size());
    var pool = new Runnable() {
      int started;
      int ended;
      boolean over;
      RuntimeException failure = limit < 1 ? new TypeError("limit " + limit) : null;

      /** Looks again once the microtasks have run. */
      @Override
      public void run() {
        queueMicrotask(() -> nextTick(this::pump));
      }

      void pump() {
        if (over) return;
        while (failure == null && !signal.aborted() && !waiting.isEmpty()
            && started - ended < limit) {
          int index = started++;
          try {
            mapper.apply(waiting.remove(), AbortSignal.any(mine.signal())).thenAccept(
                value -> {
                  values.set(index, value);
                  ended++;
                  run();
                },
                error -> {
                  failure = Objects.requireNonNullElse(failure, error);
                  run();
                });
          } catch (RuntimeException thrown) {
            failure = thrown;
          }
        }
        RuntimeException error = signal.aborted() ? signal.reason() : failure;
        if (error == null && ended < values.size()) return;
        over = true;
        signal.removeEventListener(this);
        if (error == null) {
          result.resolve(values);
        } else {
          result.reject(error);
          mine.abort();
        }
      }
    };
    signal.addEventListener(pool);
    pool.run();
    return result.promise();
  }
}
