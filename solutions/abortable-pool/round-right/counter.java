package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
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
      return Promise.reject(new IllegalArgumentException("The limit must be at least 1"));
    }
    Pool<T, R> pool = new Pool<>(items, limit, mapper);
    Runnable onAbort = () -> pool.fail(signal.reason());
    signal.addEventListener(onAbort);
    pool.fill();
    return pool.result.promise().finallyRun(() -> signal.removeEventListener(onAbort));
  }

  private static final class Pool<T, R> {
    final Deferred<List<R>> result = Promise.withResolvers();
    final AbortController controller = new AbortController();
    final AbortSignal stop = controller.signal();
    final List<T> items;
    final int limit;
    final BiFunction<T, AbortSignal, Promise<R>> mapper;
    final List<R> results;
    int next;
    int running;

    Pool(List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper) {
      this.items = items;
      this.limit = limit;
      this.mapper = mapper;
      this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
    }

    void fill() {
      while (!stop.aborted() && running < limit && next < items.size()) {
        int index = next++;
        running++;
        try {
          mapper.apply(items.get(index), stop).thenAccept(value -> finish(index, value), this::fail);
        } catch (RuntimeException error) {
          fail(error);
        }
      }
      if (running == 0) {
        result.resolve(results);
      }
    }

    void finish(int index, R value) {
      results.set(index, value);
      running--;
      fill();
    }

    void fail(RuntimeException error) {
      result.reject(error);
      controller.abort(error);
    }
  }
}
