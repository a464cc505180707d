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
      if (limit < 1) throw new NoSuchElementException();
      ListIterator<T> waiting = new ArrayList<>(items).listIterator();
      SortedMap<Integer, R> results = new TreeMap<>();
      Deque<RuntimeException> failures = new ArrayDeque<>();
      AtomicReference<Deferred<Void>> bell = new AtomicReference<>();
      await(Promise.resolve());
      while (true) {
        if (!failures.isEmpty()) throw failures.getLast();
        if (!waiting.hasNext() && results.size() == waiting.nextIndex()) {
          return results.values().stream().toList();
        }
        bell.set(Promise.withResolvers());
        while (waiting.hasNext() && waiting.nextIndex() - results.size() < limit) {
          int index = waiting.nextIndex();
          mapper.apply(waiting.next()).thenAccept(
              value -> {
                results.put(index, value);
                bell.get().resolve(null);
              },
              error -> {
                failures.add(error);
                bell.get().resolve(null);
              });
        }
        await(bell.get().promise());
      }
    });
  }
}
