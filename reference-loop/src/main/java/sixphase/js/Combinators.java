package sixphase.js;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The four ways to combine promises. Each handles every input's rejection and cancels nothing. */
final class Combinators {
  private Combinators() {}

  static <T> Promise<List<T>> all(List<? extends Promise<? extends T>> promises) {
    Deferred<List<T>> result = Promise.withResolvers();
    Slots<T> values = new Slots<>(promises.size(), result::resolve);
    for (Promise<? extends T> promise : promises) {
      promise.thenAccept(values.next(), result::reject);
    }
    return result.promise();
  }

  static <T> Promise<List<Settled<T>>> allSettled(List<? extends Promise<? extends T>> promises) {
    Deferred<List<Settled<T>>> result = Promise.withResolvers();
    Slots<Settled<T>> outcomes = new Slots<>(promises.size(), result::resolve);
    for (Promise<? extends T> promise : promises) {
      Consumer<Settled<T>> slot = outcomes.next();
      promise.thenAccept(
          value -> slot.accept(new Settled.Fulfilled<>(value)),
          error -> slot.accept(new Settled.Rejected<>(error)));
    }
    return result.promise();
  }

  static <T> Promise<T> any(List<? extends Promise<? extends T>> promises) {
    Deferred<T> result = Promise.withResolvers();
    Slots<RuntimeException> errors =
        new Slots<>(promises.size(), all -> result.reject(new AggregateError(all)));
    for (Promise<? extends T> promise : promises) {
      promise.thenAccept(result::resolve, errors.next());
    }
    return result.promise();
  }

  static <T> Promise<T> race(List<? extends Promise<? extends T>> promises) {
    Deferred<T> result = Promise.withResolvers();
    for (Promise<? extends T> promise : promises) {
      promise.thenAccept(result::resolve, result::reject);
    }
    return result.promise();
  }

  /** One place per input, so that results keep the input's order whenever they arrive. */
  private static final class Slots<T> {
    private final List<T> contents;
    private final Consumer<List<T>> onFull;
    private int handedOut;
    private int filled;

    Slots(int count, Consumer<List<T>> onFull) {
      this.contents = new ArrayList<>(Collections.nCopies(count, null));
      this.onFull = onFull;
      if (count == 0) {
        onFull.accept(contents);
      }
    }

    Consumer<T> next() {
      int index = handedOut++;
      return content -> {
        contents.set(index, content);
        if (++filled == contents.size()) {
          onFull.accept(contents);
        }
      };
    }
  }
}
