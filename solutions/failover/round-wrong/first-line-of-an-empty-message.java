// Breaks all-fail: each failure is logged with the first line of its message, and an empty message has no lines. Input: one mirror that rejects with new RuntimeException(""); the handler throws a NoSuchElementException and the promise never rejects.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    Deferred<T> result = Promise.withResolvers();
    AbortController losers = new AbortController();
    List<RuntimeException> errors = new ArrayList<>(Collections.nCopies(mirrors.size(), null));
    AtomicInteger left = new AtomicInteger(mirrors.size());
    if (mirrors.isEmpty()) result.reject(new AggregateError(errors));
    for (int i = 0; i < mirrors.size(); i++) {
      int index = i;
      M mirror = mirrors.get(i);
      Promise.<T>attempt(() -> fetch.apply(mirror, losers.signal())).thenAccept(value -> {
        result.resolve(value);
        losers.abort();
      }, error -> {
        String why = String.valueOf(error.getMessage()).lines().findFirst().orElseThrow();
        log("Mirror " + index + " dropped out: " + why);
        errors.set(index, error);
        if (left.decrementAndGet() == 0) result.reject(new AggregateError(errors));
      });
    }
    return result.promise();
  }
}
