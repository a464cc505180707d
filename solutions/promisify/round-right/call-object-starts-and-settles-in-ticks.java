// Each call is its own callback. It starts in one tick and settles in another.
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
  private enum Tally {
    CALLS, IGNORED;
    long count;
  }

  private static final class Call<R> implements Callback<R> {
    final Deferred<R> result = Promise.withResolvers();
    final AtomicBoolean open = new AtomicBoolean(true);

    @Override
    public void call(RuntimeException error, R value) {
      if (!open.getAndSet(false)) {
        System.out.printf("ignored outcome %d of %d calls%n", ++Tally.IGNORED.count, Tally.CALLS.count);
        return;
      }
      queueMicrotask(() -> nextTick(() -> {
        if (error == null) {
          result.resolve(value);
        } else {
          result.reject(error);
        }
      }));
    }
  }

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> {
      Tally.CALLS.count++;
      Call<R> call = new Call<>();
      nextTick(() -> {
        try {
          legacy.accept(argument, call);
        } catch (RuntimeException error) {
          call.call(error, null);
        }
      });
      return call.result.promise();
    };
  }
}
