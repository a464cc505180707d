package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    Slots<T> values = new Slots<>(inputs.size(), result::resolve);
    for (Promise<T> input : inputs) {
      input.thenAccept(values.next(), result::reject);
    }
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Deferred<List<Settled<T>>> result = Promise.withResolvers();
    Slots<Settled<T>> outcomes = new Slots<>(inputs.size(), result::resolve);
    for (Promise<T> input : inputs) {
      Consumer<Settled<T>> slot = outcomes.next();
      input.thenAccept(
          value -> slot.accept(new Settled.Fulfilled<>(value)),
          error -> slot.accept(new Settled.Rejected<>(error)));
    }
    return result.promise();
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    for (Promise<T> input : inputs) {
      input.thenAccept(result::resolve, result::reject);
    }
    return result.promise();
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    Slots<RuntimeException> errors =
        new Slots<>(inputs.size(), list -> result.reject(new AggregateError(list)));
    for (Promise<T> input : inputs) {
      input.thenAccept(result::resolve, errors.next());
    }
    return result.promise();
  }

  /** One place for each input. Reports when all are filled. */
  private static final class Slots<V> {
    private final List<V> places;
    private final Consumer<List<V>> onFull;
    private int given;
    private int missing;

    Slots(int size, Consumer<List<V>> onFull) {
      this.places = new ArrayList<>(Collections.nCopies(size, null));
      this.onFull = onFull;
      this.missing = size;
      if (size == 0) {
        onFull.accept(places);
      }
    }

    Consumer<V> next() {
      int index = given++;
      return content -> {
        places.set(index, content);
        if (--missing == 0) {
          onFull.accept(places);
        }
      };
    }
  }
}
