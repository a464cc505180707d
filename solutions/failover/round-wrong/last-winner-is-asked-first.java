// Breaks all-fail: the mirror that last won for the same list is asked first, and the errors are kept in the order of asking. Input: two calls with the same list object [a, b], where b wins the first and both fail in the second; the AggregateError holds the error of b before that of a.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  private final Map<List<?>, Integer> lastWinner = new IdentityHashMap<>();

  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    Deferred<T> result = Promise.withResolvers();
    AbortController losers = new AbortController();
    List<RuntimeException> errors = new ArrayList<>(Collections.nCopies(mirrors.size(), null));
    AtomicInteger left = new AtomicInteger(mirrors.size());
    if (mirrors.isEmpty()) result.reject(new AggregateError(errors));
    int first = lastWinner.getOrDefault(mirrors, 0);
    for (int i = 0; i < mirrors.size(); i++) {
      int index = i;
      int place = (first + i) % mirrors.size();
      M mirror = mirrors.get(place);
      Promise.<T>attempt(() -> fetch.apply(mirror, losers.signal())).thenAccept(value -> {
        if (!losers.signal().aborted()) lastWinner.put(mirrors, place);
        result.resolve(value);
        losers.abort();
      }, error -> {
        errors.set(index, error);
        if (left.decrementAndGet() == 0) result.reject(new AggregateError(errors));
      });
    }
    return result.promise();
  }
}
