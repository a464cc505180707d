// Each mirror is asked in a microtask. The last success seen before the next tick wins.
package course.failover;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.LinkedList;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    AbortController over = new AbortController();
    Deferred<T> result = Promise.withResolvers();
    LinkedList<T> values = new LinkedList<>();
    List<Promise<Void>> asked = mirrors.stream()
        .map(mirror -> Promise.resolve()
            .<T>thenCompose(nothing -> fetch.apply(mirror, AbortSignal.any(over.signal())))
            .thenAccept(value -> {
              System.out.println(mirror + " has answered");
              values.add(value);
            }))
        .toList();
    Promise.any(asked).thenAccept(someone -> nextTick(() -> {
      T winner = values.getLast();
      over.abort(new TimeoutError("another mirror was quicker"));
      result.resolve(winner);
    }), result::reject);
    return result.promise();
  }
}
