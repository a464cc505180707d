package course.promisify;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.promisify.*;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  private sealed interface Outcome<R> {
    R unwrap();
  }

  private record Good<R>(R unwrap) implements Outcome<R> {}

  private record Bad<R>(RuntimeException error) implements Outcome<R> {
    @Override
    public R unwrap() {
      throw error;
    }
  }

  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> async(() -> {
      await(Promise.resolve());
      Deferred<Outcome<R>> first = Promise.withResolvers();
      long began = System.nanoTime();
      try {
        legacy.accept(
            argument,
            (error, value) -> first.resolve(error == null ? new Good<>(value) : new Bad<>(error)));
      } catch (RuntimeException error) {
        first.resolve(new Bad<>(error));
      }
      Outcome<R> outcome = await(first.promise());
      System.err.printf(Locale.ROOT, "took %,d ns%n", System.nanoTime() - began);
      return outcome.unwrap();
    });
  }
}
