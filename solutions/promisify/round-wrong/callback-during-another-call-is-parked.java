// Breaks value: a callback that comes while legacy is running for any call is taken for an early one and parked, but only its own call, which has returned, would deliver it. Input: legacy keeps the callback of wrapper("a") and calls it with "A" from inside its work for wrapper("b"), 5 ms later; the promise for "a" never settles.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    AtomicInteger running = new AtomicInteger();
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      List<Runnable> early = new ArrayList<>();
      running.incrementAndGet();
      try {
        legacy.accept(argument, (error, value) -> {
          // Early replies wait until legacy has returned.
          if (running.get() > 0) early.add(() -> settle(result, error, value));
          else settle(result, error, value);
        });
      } catch (RuntimeException thrown) {
        early.add(() -> result.reject(thrown));
      } finally {
        running.decrementAndGet();
      }
      early.forEach(Runnable::run);
      return result.promise();
    };
  }

  private static <R> void settle(Deferred<R> result, RuntimeException error, R value) {
    if (error != null) result.reject(error);
    else result.resolve(value);
  }
}
