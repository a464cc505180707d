// Breaks once: the outcome is stored and read a microtask later, and a second callback overwrites it. Input: legacy calls back with "first" and then "second" with no microtask between; the promise fulfils with "second".
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> {
      Outcome<R> outcome = new Outcome<>();
      Deferred<Void> called = Promise.withResolvers();
      Callback<R> callback = (error, value) -> {
        outcome.error = error;
        outcome.value = value;
        outcome.seen = true;
        called.resolve(null);
      };
      try {
        legacy.accept(argument, callback);
      } catch (RuntimeException thrown) {
        if (!outcome.seen) {
          callback.call(thrown, null);
        }
      }
      return called.promise().then(ignored -> {
        if (outcome.error != null) {
          throw outcome.error;
        }
        return outcome.value;
      });
    };
  }

  private static final class Outcome<R> {
    boolean seen;
    RuntimeException error;
    R value;
  }
}
