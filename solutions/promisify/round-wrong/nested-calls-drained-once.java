// Breaks each-call: calls made inside legacy are queued, and the queue is drained for one level only. Input: legacy("a") calls the wrapper with "b", and legacy("b") calls it with "c"; legacy is never called with "c".
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    List<Runnable> nested = new ArrayList<>();
    AtomicBoolean inside = new AtomicBoolean();
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      Runnable start = () -> start(legacy, argument, result);
      // Old code may not be re-entrant, so a nested call waits for the outer one to return.
      if (inside.getAndSet(true)) {
        nested.add(start);
        return result.promise();
      }
      start.run();
      List<Runnable> batch = List.copyOf(nested);
      nested.clear();
      batch.forEach(Runnable::run);
      inside.set(false);
      return result.promise();
    };
  }

  private static <A, R> void start(BiConsumer<A, Callback<R>> legacy, A argument, Deferred<R> result) {
    try {
      legacy.accept(
          argument,
          (error, value) -> {
            if (error != null) {
              result.reject(error);
            } else {
              result.resolve(value);
            }
          });
    } catch (RuntimeException thrown) {
      result.reject(thrown);
    }
  }
}
