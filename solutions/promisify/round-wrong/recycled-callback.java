// Breaks once: a used callback object is recycled, so its late second reply settles a newer call. Input: read a calls back at 1 and 10 ms; read b starts at 5 ms and answers at 20 ms; call b fulfils at 10 ms with the second reply of a.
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
    Deque<Adapter<R>> spare = new ArrayDeque<>();
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      Adapter<R> adapter = spare.isEmpty() ? new Adapter<>() : spare.remove();
      adapter.target = result;
      result.promise().thenAccept(value -> spare.add(adapter), error -> {});
      try {
        legacy.accept(argument, adapter);
      } catch (RuntimeException thrown) {
        result.reject(thrown);
      }
      return result.promise();
    };
  }

  private static final class Adapter<R> implements Callback<R> {
    Deferred<R> target;

    @Override
    public void call(RuntimeException error, R value) {
      if (error != null) {
        target.reject(error);
      } else {
        target.resolve(value);
      }
    }
  }
}
