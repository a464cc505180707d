// Breaks all-fail: a stable sort moves timeouts behind the more telling errors. Input: mirror 0 fails with a TimeoutError t and mirror 1 with an IllegalStateException e; errors() is [e, t].
package course.failover;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    if (mirrors.isEmpty()) return Promise.reject(new AggregateError(List.of()));
    Deferred<T> result = Promise.withResolvers();
    AbortController controller = new AbortController();
    RuntimeException[] errors = new RuntimeException[mirrors.size()];
    AtomicInteger left = new AtomicInteger(errors.length);
    int next = 0;
    for (M mirror : mirrors) {
      int index = next++;
      Promise.<T>attempt(() -> fetch.apply(mirror, controller.signal())).thenAccept(
          value -> {
            result.resolve(value);
            controller.abort();
          },
          error -> {
            errors[index] = error;
            if (left.decrementAndGet() > 0) return;
            // A timeout says little, so the other errors go first.
            Arrays.sort(errors, Comparator.comparing(each -> each instanceof TimeoutError));
            result.reject(new AggregateError(Arrays.asList(errors)));
          });
    }
    return result.promise();
  }
}
