// Mirrors are asked on a tick in random order. Only the losers are told, a tick after the result.
package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    List<M> copy = new ArrayList<>(mirrors);
    List<Integer> order = new ArrayList<>(IntStream.range(0, copy.size()).boxed().toList());
    Collections.shuffle(order, new Random());
    Deferred<T> result = Promise.withResolvers();
    Map<Integer, AbortController> inFlight = new HashMap<>();
    Map<Integer, RuntimeException> errors = new TreeMap<>();
    Runnable failIfNoneLeft = () -> {
      if (errors.size() == copy.size()) {
        result.reject(new AggregateError(List.copyOf(errors.values())));
      }
    };
    nextTick(() -> {
      failIfNoneLeft.run();
      for (Integer index : order) {
        AbortController controller = new AbortController();
        inFlight.put(index, controller);
        Promise.<T>attempt(() -> fetch.apply(copy.get(index), controller.signal())).thenAccept(value -> {
          inFlight.remove(index);
          result.resolve(value);
          nextTick(() -> {
            List<AbortController> losers = List.copyOf(inFlight.values());
            inFlight.clear();
            losers.forEach(AbortController::abort);
          });
        }, error -> {
          inFlight.remove(index);
          errors.put(index, error);
          failIfNoneLeft.run();
        });
      }
    });
    return result.promise();
  }
}
