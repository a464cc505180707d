// Calls wait in a queue until the next tick, and outcomes take a tick and a microtask.
package course.promisify;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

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
    Deque<Runnable> waiting = new ArrayDeque<>();
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      Callback<R> callback = (error, value) -> nextTick(() -> queueMicrotask(() -> {
        if (error == null) {
          result.resolve(value);
        } else {
          result.reject(error);
        }
      }));
      waiting.add(() -> {
        try {
          legacy.accept(argument, callback);
        } catch (RuntimeException thrown) {
          callback.call(thrown, null);
        }
      });
      nextTick(() -> {
        while (!waiting.isEmpty()) {
          waiting.remove().run();
        }
      });
      return result.promise();
    };
  }
}
