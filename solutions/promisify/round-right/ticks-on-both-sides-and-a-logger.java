package course.promisify;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.promisify.*;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  private static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("promisify");

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Objects.requireNonNull(legacy);
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      AtomicBoolean decided = new AtomicBoolean();
      Callback<R> callback = (error, value) -> {
        if (decided.getAndSet(true)) {
          LOG.fine(() -> "a later outcome is ignored");
          return;
        }
        afterHops(4, error == null ? () -> result.resolve(value) : () -> result.reject(error));
      };
      // Ticks run in order, so the calls do too.
      nextTick(() -> {
        try {
          legacy.accept(argument, callback);
        } catch (RuntimeException error) {
          callback.call(error, null);
        }
      });
      return result.promise();
    };
  }

  private static void afterHops(int hops, Runnable action) {
    if (hops == 0) {
      action.run();
    } else {
      nextTick(() -> queueMicrotask(() -> afterHops(hops - 1, action)));
    }
  }
}
