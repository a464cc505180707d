// The first outcome travels as a value, and an async body unpacks it.
package course.promisify;

import static sixphase.js.Globals.*;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sixphase.contracts.promisify.Callback;
import sixphase.contracts.promisify.PromisifyContract;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    Objects.requireNonNull(legacy, "legacy");
    return argument -> async(() -> {
      Deferred<Settled<R>> first = Promise.withResolvers();
      try {
        legacy.accept(argument, (error, value) -> {
          System.out.printf("callback for %s: %s, %s%n", argument, error, value);
          first.resolve(error == null ? new Settled.Fulfilled<>(value) : new Settled.Rejected<>(error));
        });
      } catch (RuntimeException thrown) {
        first.resolve(new Settled.Rejected<>(thrown));
      }
      Settled<R> outcome = await(first.promise());
      if (outcome instanceof Settled.Rejected<R> rejected) {
        throw rejected.reason();
      }
      return ((Settled.Fulfilled<R>) outcome).value();
    });
  }
}
