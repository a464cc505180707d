// Breaks once: a callback object is reused once its promise has settled, so a later callback of the old call settles a new call. Input: wrapper("a") calls back at 1 ms and again at 10 ms, and wrapper("b") is called at 5 ms and calls back at 20 ms; its promise fulfils at 10 ms with the second value of "a".
package course.promisify;

import static sixphase.js.Globals.*;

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
    Deque<Reply<R>> spare = new ArrayDeque<>();
    return argument -> {
      Reply<R> reply = spare.isEmpty() ? new Reply<>() : spare.remove();
      Deferred<R> result = Promise.withResolvers();
      reply.result = result;
      try {
        legacy.accept(argument, reply);
      } catch (RuntimeException thrown) {
        result.reject(thrown);
      }
      return result.promise().finallyRun(() -> spare.add(reply));
    };
  }

  private static final class Reply<R> implements Callback<R> {
    Deferred<R> result;

    @Override
    public void call(RuntimeException error, R value) {
      settle(result, error, value);
    }
  }

  private static <R> void settle(Deferred<R> result, RuntimeException error, R value) {
    if (error != null) result.reject(error);
    else result.resolve(value);
  }
}
