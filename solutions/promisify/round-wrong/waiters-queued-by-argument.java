// Breaks each-call: calls with equal arguments share a queue, and an answer goes to the oldest of them. Input: two calls with "a", answered "first" at 5 ms and "second" at 1 ms; call 0 gets "second" and call 1 gets "first".
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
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
    Map<A, Deque<Deferred<R>>> waiting = new HashMap<>();
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      Deque<Deferred<R>> queue = waiting.computeIfAbsent(argument, key -> new ArrayDeque<>());
      queue.add(result);
      AtomicBoolean answered = new AtomicBoolean();
      try {
        legacy.accept(argument, (error, value) -> {
          if (answered.getAndSet(true)) {
            return;
          }
          Deferred<R> oldest = queue.remove();
          if (error != null) {
            oldest.reject(error);
          } else {
            oldest.resolve(value);
          }
        });
      } catch (RuntimeException error) {
        if (!answered.getAndSet(true)) {
          queue.removeLast().reject(error);
        }
      }
      return result.promise();
    };
  }
}
