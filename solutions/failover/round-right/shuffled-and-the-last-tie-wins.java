package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    Deferred<T> result = Promise.withResolvers();
    List<M> copy = new ArrayList<>(mirrors);
    List<Integer> order = new ArrayList<>(java.util.stream.IntStream.range(0, copy.size()).boxed().toList());
    Collections.shuffle(order, new Random(7));
    Map<Integer, AbortController> flying = new TreeMap<>(Comparator.reverseOrder());
    SortedMap<Integer, RuntimeException> errors = new TreeMap<>();
    AtomicReference<T> latest = new AtomicReference<>();
    Runnable giveUpIfNoneLeft = () -> {
      if (errors.size() == copy.size()) {
        result.reject(new AggregateError(new LinkedList<>(errors.values())));
      }
    };
    nextTick(() -> {
      giveUpIfNoneLeft.run();
      for (int index : order) {
        AbortController controller = new AbortController();
        flying.put(index, controller);
        Promise.<T>attempt(() -> fetch.apply(copy.get(index), controller.signal())).thenAccept(value -> {
          flying.remove(index);
          latest.set(value);
          nextTick(() -> {
            result.resolve(latest.get());
            List<AbortController> losers = List.copyOf(flying.values());
            flying.clear();
            losers.forEach(loser -> loser.abort(new TimeoutError("too slow")));
          });
        }, error -> {
          flying.remove(index);
          errors.put(index, error);
          giveUpIfNoneLeft.run();
        });
      }
    });
    return result.promise();
  }
}
