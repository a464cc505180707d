// Breaks drop-out: the count of open mirrors grows as they are asked, so a throw from the first takes it back to zero. Input: mirror 0 throws, and mirror 1 succeeds at 10 ms; the promise rejects at 0 ms with an AggregateError.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    if (mirrors.isEmpty()) {
      return Promise.reject(new AggregateError(List.of()));
    }
    Deferred<T> result = Promise.withResolvers();
    AbortController controller = new AbortController();
    Map<Integer, RuntimeException> errors = new TreeMap<>();
    AtomicInteger open = new AtomicInteger();
    for (int i = 0; i < mirrors.size(); i++) {
      int index = i;
      Consumer<RuntimeException> dropOut = error -> {
        errors.put(index, error);
        if (open.decrementAndGet() == 0) {
          result.reject(new AggregateError(new ArrayList<>(errors.values())));
        }
      };
      open.incrementAndGet();
      try {
        fetch.apply(mirrors.get(i), controller.signal()).thenAccept(value -> {
          result.resolve(value);
          controller.abort();
        }, dropOut);
      } catch (RuntimeException thrown) {
        dropOut.accept(thrown);
      }
    }
    return result.promise();
  }
}
