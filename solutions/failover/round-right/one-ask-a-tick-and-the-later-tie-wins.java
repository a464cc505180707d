package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    Deferred<T> result = Promise.withResolvers();
    List<M> all = new ArrayList<>(mirrors);
    var race = new Object() {
      final Map<Integer, AbortController> flying = new LinkedHashMap<>();
      final SortedMap<Integer, RuntimeException> errors = new TreeMap<>();
      final List<T> values = new ArrayList<>();
      boolean allAsked;
      boolean over;

      void ask(int index) {
        if (index == all.size()) {
          allAsked = true;
          decide();
          return;
        }
        AbortController controller = new AbortController();
        flying.put(index, controller);
        Promise.<T>attempt(() -> fetch.apply(all.get(index), controller.signal()))
            .thenAccept(values::add, error -> errors.put(index, error))
            .thenRun(() -> {
              flying.remove(index);
              nextTick(this::decide);
            });
        queueMicrotask(() -> nextTick(() -> ask(index + 1)));
      }

      void decide() {
        if (over || !allAsked) return;
        if (!values.isEmpty()) {
          over = true;
          result.resolve(values.get(values.size() - 1));
          nextTick(() -> List.copyOf(flying.values()).forEach(AbortController::abort));
        } else if (errors.size() == all.size()) {
          over = true;
          result.reject(new AggregateError(new ArrayList<>(errors.values())));
        }
      }
    };
    race.ask(0);
    return result.promise();
  }
}
