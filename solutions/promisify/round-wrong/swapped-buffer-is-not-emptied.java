// Breaks each-call: two buffers take turns and are never emptied, so the third batch repeats the first. Input: one wrapper is called with a at 0 ms, b at 10 ms and c at 20 ms. At 20 ms legacy is called with a again.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.promisify.*;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return new Function<>() {
      private List<Runnable> filling = new ArrayList<>();
      private List<Runnable> running = new ArrayList<>();
      private boolean scheduled;

      @Override
      public Promise<R> apply(A argument) {
        Deferred<R> result = Promise.withResolvers();
        filling.add(() -> call(argument, result));
        if (!scheduled) {
          scheduled = true;
          queueMicrotask(this::flush);
        }
        return result.promise();
      }

      // Calls that come during a flush go into the other buffer.
      private void flush() {
        List<Runnable> batch = filling;
        filling = running;
        running = batch;
        scheduled = false;
        batch.forEach(Runnable::run);
      }

      private void call(A argument, Deferred<R> result) {
        try {
          legacy.accept(argument, (error, value) -> {
            if (error == null) {
              result.resolve(value);
            } else {
              result.reject(error);
            }
          });
        } catch (RuntimeException error) {
          result.reject(error);
        }
      }
    };
  }
}
