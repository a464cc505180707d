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
      Deferred<R> result = Promise.withResolvers();
      Callback<R> callback =
          (error, value) -> {
            if (error != null) {
              result.reject(error);
            } else {
              result.resolve(value);
            }
          };
      try {
        legacy.accept(argument, callback);
      } catch (RuntimeException thrown) {
        result.reject(thrown);
      }
      return result.promise();
    };
  }
}
