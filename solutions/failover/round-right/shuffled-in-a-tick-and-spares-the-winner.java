// Asks in a shuffled order, a tick later. It fulfils first, then tells only those still in flight.
package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    List<M> copy = new ArrayList<>(mirrors);
    if (copy.isEmpty()) {
      return Promise.reject(new AggregateError(List.of()));
    }
    List<Integer> order = new ArrayList<>(IntStream.range(0, copy.size()).boxed().toList());
    Collections.shuffle(order, new Random(copy.size()));
    Deferred<T> result = Promise.withResolvers();
    Map<Integer, AbortController> flying = new LinkedHashMap<>();
    Map<Integer, RuntimeException> errors = new TreeMap<>();
    AtomicBoolean won = new AtomicBoolean();
    nextTick(() -> order.forEach(index -> {
      AbortController own = new AbortController();
      flying.put(index, own);
      Promise.<T>attempt(() -> fetch.apply(copy.get(index), own.signal())).thenAccept(value -> {
        flying.remove(index);
        if (!won.getAndSet(true)) {
          log("mirror " + index + " wins");
          result.resolve(value);
          nextTick(() -> List.copyOf(flying.values()).forEach(AbortController::abort));
        }
      }, error -> {
        flying.remove(index);
        errors.put(index, error);
        if (errors.size() == copy.size()) {
          result.reject(new AggregateError(new ArrayList<>(errors.values())));
        }
      });
    }));
    return result.promise();
  }
}
