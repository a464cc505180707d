// Breaks each-call: a call takes the size of the table of open calls as its id, so ids repeat once a call has ended. Input: a (1 ms) and b (10 ms) at 0 ms, then c (20 ms) at 2 ms; c takes the id of b and gets its value, and b never settles.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Map<Integer, Deferred<R>> open = new HashMap<>();
    return argument -> {
      int id = open.size();
      Deferred<R> mine = Promise.withResolvers();
      open.put(id, mine);
      AtomicBoolean called = new AtomicBoolean();
      Callback<R> callback = (error, value) -> {
        Deferred<R> result = called.getAndSet(true) ? null : open.remove(id);
        if (result == null) {
          return;
        }
        if (error != null) {
          result.reject(error);
        } else {
          result.resolve(value);
        }
      };
      try {
        legacy.accept(argument, callback);
      } catch (RuntimeException thrown) {
        callback.call(thrown, null);
      }
      return mine.promise();
    };
  }
}
