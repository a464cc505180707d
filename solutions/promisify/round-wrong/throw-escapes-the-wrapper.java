// Breaks throw: nothing catches a throw from legacy. Input: legacy throws E; wrapper.apply("a") throws E instead of returning a rejected promise.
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
    return arg -> {
      Deferred<R> d = Promise.withResolvers();
      legacy.accept(arg, (error, value) -> {
        if (error != null) {
          d.reject(error);
        } else {
          d.resolve(value);
        }
      });
      return d.promise();
    };
  }
}
