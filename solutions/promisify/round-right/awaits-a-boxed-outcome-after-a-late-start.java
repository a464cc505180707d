// Calls legacy one microtask later, and keeps the first outcome in a box that always fulfils.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  private record Outcome<R>(RuntimeException error, R value) {}

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Objects.requireNonNull(legacy);
    return argument -> async(() -> {
      await(Promise.resolve());
      Deferred<Outcome<R>> box = Promise.withResolvers();
      try {
        legacy.accept(argument, (error, value) -> box.resolve(new Outcome<>(error, value)));
      } catch (RuntimeException error) {
        box.resolve(new Outcome<>(error, null));
      }
      Outcome<R> outcome = await(box.promise());
      if (outcome.error() != null) {
        throw outcome.error();
      }
      return outcome.value();
    });
  }
}
