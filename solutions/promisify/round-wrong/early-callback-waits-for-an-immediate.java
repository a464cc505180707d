// Breaks early: an outcome that comes before legacy returns is put off with setImmediate. Input: legacy calls back with "v" before it returns; the promise fulfils in a later macrotask, after an immediate that was queued before the call.
package course.promisify;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.concurrent.atomic.AtomicBoolean;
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
      AtomicBoolean returned = new AtomicBoolean();
      AtomicBoolean answered = new AtomicBoolean();
      Callback<R> callback = (error, value) -> {
        if (answered.getAndSet(true)) {
          return;
        }
        Runnable settle = () -> {
          if (error != null) {
            result.reject(error);
          } else {
            result.resolve(value);
          }
        };
        // The caller must have the promise before it settles.
        if (returned.get()) {
          settle.run();
        } else {
          setImmediate(settle);
        }
      };
      try {
        legacy.accept(argument, callback);
      } catch (RuntimeException error) {
        if (!answered.getAndSet(true)) {
          result.reject(error);
        }
      }
      returned.set(true);
      return result.promise();
    };
  }
}
