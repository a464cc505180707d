package course.promisify;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.promisify.*;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> async(() -> {
      for (int hop = 0; hop < 3; hop++) await(Promise.resolve());
      Deferred<Settled<R>> first = Promise.withResolvers();
      try {
        legacy.accept(argument, (error, value) -> first.resolve(
            error == null ? new Settled.Fulfilled<R>(value) : new Settled.Rejected<R>(error)));
      } catch (RuntimeException thrown) {
        first.resolve(new Settled.Rejected<>(thrown));
      }
      Settled<R> outcome = await(first.promise());
      if (outcome instanceof Settled.Rejected<R> failed) throw failed.reason();
      return ((Settled.Fulfilled<R>) outcome).value();
    });
  }
}
