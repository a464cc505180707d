// Breaks all-fail: every AbortError is taken for a loser's echo and is not counted. Input: mirror 0 rejects with an AbortError of its own and mirror 1 with another error; the promise never settles.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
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
    RuntimeException[] errors = new RuntimeException[mirrors.size()];
    AtomicInteger failures = new AtomicInteger();
    for (int i = 0; i < errors.length; i++) {
      int index = i;
      Promise.<T>attempt(() -> fetch.apply(mirrors.get(index), controller.signal())).thenAccept(value -> {
        result.resolve(value);
        controller.abort();
      }, error -> {
        // A loser that was told to stop has not failed.
        if (error instanceof AbortError) {
          return;
        }
        errors[index] = error;
        if (failures.incrementAndGet() == errors.length) {
          result.reject(new AggregateError(Arrays.asList(errors)));
        }
      });
    }
    return result.promise();
  }
}
