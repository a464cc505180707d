// Breaks all-fail: the count of failures and the number of mirrors are Integer objects compared with ==, which only works up to 127. Input: 200 mirrors that all reject; the promise never settles.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    Deferred<T> result = Promise.withResolvers();
    AbortController losers = new AbortController();
    List<RuntimeException> errors = new ArrayList<>(Collections.nCopies(mirrors.size(), null));
    Integer total = mirrors.size();
    AtomicReference<Integer> failed = new AtomicReference<>(0);
    if (mirrors.isEmpty()) result.reject(new AggregateError(errors));
    for (int i = 0; i < mirrors.size(); i++) {
      int index = i;
      M mirror = mirrors.get(i);
      Promise.<T>attempt(() -> fetch.apply(mirror, losers.signal())).thenAccept(value -> {
        result.resolve(value);
        losers.abort();
      }, error -> {
        errors.set(index, error);
        if (failed.updateAndGet(n -> n + 1) == total) result.reject(new AggregateError(errors));
      });
    }
    return result.promise();
  }
}
