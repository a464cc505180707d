// The tasks share a combined signal, which is also the stop flag. Free slots are filled in a tick.
package course.abortablepool;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit " + limit));
    }
    Deferred<List<R>> result = Promise.withResolvers();
    AbortController own = new AbortController();
    AbortSignal either = AbortSignal.any(own.signal(), signal);
    Deque<T> waiting = new ArrayDeque<>(items);
    AtomicReferenceArray<R> values = new AtomicReferenceArray<>(waiting.size());
    BitSet flying = new BitSet();
    Runnable onStop = () -> nextTick(() -> result.reject(either.reason()));
    either.addEventListener(onStop);
    new Runnable() {
      @Override
      public void run() {
        while (!either.aborted() && !waiting.isEmpty() && flying.cardinality() < limit) {
          int index = values.length() - waiting.size();
          T item = waiting.remove();
          flying.set(index);
          Promise.<R>attempt(() -> mapper.apply(item, either)).thenAccept(value -> {
            values.set(index, value);
            flying.clear(index);
            nextTick(this);
          }, own::abort);
        }
        if (!either.aborted() && waiting.isEmpty() && flying.isEmpty()) {
          either.removeEventListener(onStop);
          result.resolve(IntStream.range(0, values.length()).mapToObj(values::get).toList());
          // No task is in flight. This unties the combined signal from the caller's.
          own.abort();
        }
      }
    }.run();
    return result.promise();
  }
}
