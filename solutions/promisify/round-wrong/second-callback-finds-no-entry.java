// Breaks once: the first callback removes the call from the table, so a second one gets null and throws. Input: legacy calls back at 1 ms and again at 2 ms; the second callback throws a NullPointerException.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Map<Integer, Deferred<R>> pending = new HashMap<>();
    AtomicInteger ids = new AtomicInteger();
    return argument -> {
      int id = ids.incrementAndGet();
      Deferred<R> result = Promise.withResolvers();
      pending.put(id, result);
      try {
        legacy.accept(argument, (error, value) -> {
          Deferred<R> waiting = pending.remove(id);
          if (error != null) {
            waiting.reject(error);
          } else {
            waiting.resolve(value);
          }
        });
      } catch (RuntimeException error) {
        result.reject(error);
      }
      return result.promise();
    };
  }
}
