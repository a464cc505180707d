// Breaks once: a throw gives a fresh rejected promise, even after a callback. Input: legacy calls back with (null, "v") and then throws E; the promise rejects with E instead of fulfilling with "v".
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
    return argument -> Promise.attempt(() -> start(legacy, argument));
  }

  private static <A, R> Promise<R> start(BiConsumer<A, Callback<R>> legacy, A argument) {
    Deferred<R> outcome = Promise.withResolvers();
    legacy.accept(argument, (error, value) -> {
      if (error == null) outcome.resolve(value);
      else outcome.reject(error);
    });
    return outcome.promise();
  }
}
