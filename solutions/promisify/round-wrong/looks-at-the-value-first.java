// Breaks error: a value that is not null wins over the error. Input: legacy calls back with (E, "partial"); the promise fulfils with "partial" instead of rejecting with E.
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
    return arg -> new Promise<R>((resolve, reject) ->
        legacy.accept(arg, (error, value) -> {
          if (value != null) {
            resolve.accept(value);
          } else if (error != null) {
            reject.accept(error);
          } else {
            resolve.accept(null);
          }
        }));
  }
}
