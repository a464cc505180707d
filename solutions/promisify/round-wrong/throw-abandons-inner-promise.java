// Breaks once: a throw rejects the outer promise only, so a later error callback rejects an inner promise that nobody handles. Input: legacy sets a timer that calls back with an error at 5 ms, then throws; at 5 ms there is an unhandled rejection.
package course.promisify;

import static sixphase.js.Globals.*;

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
      Deferred<R> answer = Promise.withResolvers();
      AtomicBoolean answered = new AtomicBoolean();
      try {
        legacy.accept(argument, (error, value) -> {
          answered.set(true);
          if (error != null) {
            answer.reject(error);
          } else {
            answer.resolve(value);
          }
        });
      } catch (RuntimeException thrown) {
        if (!answered.get()) {
          return Promise.reject(thrown);
        }
      }
      return answer.promise();
    };
  }
}
