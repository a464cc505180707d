// Lanes chain themselves, and each task gets a combined signal. After a throw the other lanes still start.
package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    if (limit < 1) {
      return Promise.reject(new IllegalArgumentException("limit must be at least 1"));
    }
    if (signal.aborted()) {
      return Promise.reject(signal.reason());
    }
    AbortController siblings = new AbortController();
    Deferred<List<R>> result = Promise.withResolvers();
    Runnable onAbort = () -> result.reject(new AbortError(signal.reason()));
    signal.addEventListener(onAbort);
    List<T> work = List.copyOf(items);
    List<R> values = new ArrayList<>(Collections.nCopies(work.size(), null));
    AtomicInteger next = new AtomicInteger();
    Supplier<Promise<Void>> lane = new Supplier<>() {
      @Override
      public Promise<Void> get() {
        if (signal.aborted() || siblings.signal().aborted() || next.get() == work.size()) {
          return Promise.resolve();
        }
        int index = next.getAndIncrement();
        AbortSignal mine = AbortSignal.any(signal, siblings.signal());
        log("part " + index + " starts");
        return Promise.<R>attempt(() -> mapper.apply(work.get(index), mine)).thenCompose(value -> {
          values.set(index, value);
          return get();
        }, error -> {
          siblings.abort(error);
          result.reject(error);
          return Promise.resolve();
        });
      }
    };
    List<Promise<Void>> lanes = new ArrayList<>();
    for (int left = Math.min(limit, work.size()); left > 0; left--) {
      lanes.add(lane.get());
    }
    Promise.allSettled(lanes).thenRun(() -> result.resolve(Collections.unmodifiableList(values)));
    return result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }
}
