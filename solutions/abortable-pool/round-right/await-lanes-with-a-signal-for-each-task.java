package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.abortablepool.*;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    return async(() -> {
      if (limit < 1) throw new ArithmeticException();
      if (signal.aborted()) throw new AbortError(signal.reason());
      ListIterator<T> waiting = new ArrayList<>(items).listIterator();
      SortedMap<Integer, R> values = new TreeMap<>();
      NavigableMap<Integer, AbortController> running = new TreeMap<>();
      Deferred<Void> ending = Promise.withResolvers();
      AtomicBoolean failed = new AtomicBoolean();
      int count = items.size();
      Runnable onAbort = () -> ending.reject(new AbortError(new AbortError(signal.reason())));
      Runnable lane = () -> {
        try {
          while (waiting.hasNext() && !failed.get() && !signal.aborted()) {
            int index = waiting.nextIndex();
            AbortController task = new AbortController();
            running.put(index, task);
            values.put(index, await(mapper.apply(waiting.next(), task.signal())));
            running.remove(index);
          }
          if (values.size() == count) ending.resolve(null);
        } catch (RuntimeException error) {
          failed.set(true);
          ending.reject(error);
        }
      };
      signal.addEventListener(onAbort);
      try {
        if (count == 0) ending.resolve(null);
        for (int i = Math.min(limit, count); i > 0; i--) async(lane);
        await(ending.promise());
        return List.copyOf(values.values());
      } finally {
        signal.removeEventListener(onAbort);
        List.copyOf(running.descendingMap().values()).forEach(task -> task.abort(new TimeoutError()));
      }
    });
  }
}
