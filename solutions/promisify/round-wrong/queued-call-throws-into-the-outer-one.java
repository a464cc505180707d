// Breaks throw: a call made from inside legacy is queued behind the outer call, and its throw rejects the outer promise instead of its own. Input: legacy("a") calls wrapper("b") and calls back after 5 ms, and legacy("b") throws E; the promise for "a" rejects with E and the one for "b" never settles.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Deque<Runnable> calls = new ArrayDeque<>();
    boolean[] draining = {false};
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      calls.add(() -> legacy.accept(argument, (error, value) -> settle(result, error, value)));
      // Old code may not be re-entrant, so inner calls wait until it has returned.
      if (!draining[0]) {
        draining[0] = true;
        while (!calls.isEmpty()) {
          try {
            calls.remove().run();
          } catch (RuntimeException thrown) {
            result.reject(thrown);
          }
        }
        draining[0] = false;
      }
      return result.promise();
    };
  }

  private static <R> void settle(Deferred<R> result, RuntimeException error, R value) {
    if (error != null) result.reject(error);
    else result.resolve(value);
  }
}
