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
    return argument -> async(() -> {
      Deferred<R> first = Promise.withResolvers();
      try {
        legacy.accept(argument, (error, value) -> {
          if (error == null) first.resolve(value);
          else first.reject(error);
        });
      } catch (RuntimeException thrown) {
        first.reject(thrown);
      }
      return await(first.promise());
    });
  }
}
