// Breaks all: a value is stored at the first and the last place of its promise, which misses any place between them. Input: all([p, p, p]) where p fulfils with 7; the result is [7, null, 7].
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    List<T> values = slots(inputs.size());
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) result.resolve(values);
    for (int i = 0; i < inputs.size(); i++) {
      Promise<T> input = inputs.get(i);
      input.thenAccept(value -> {
        // An input may be in the list twice.
        values.set(inputs.indexOf(input), value);
        values.set(inputs.lastIndexOf(input), value);
        if (left.decrementAndGet() == 0) result.resolve(values);
      }, result::reject);
    }
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Deferred<List<Settled<T>>> result = Promise.withResolvers();
    List<Settled<T>> outcomes = slots(inputs.size());
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) result.resolve(outcomes);
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      Consumer<Settled<T>> keep = outcome -> {
        outcomes.set(index, outcome);
        if (left.decrementAndGet() == 0) result.resolve(outcomes);
      };
      inputs.get(i).thenAccept(
          value -> keep.accept(new Settled.Fulfilled<>(value)),
          error -> keep.accept(new Settled.Rejected<>(error)));
    }
    return result.promise();
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> inputs.forEach(p -> p.thenAccept(resolve, reject)));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    List<RuntimeException> errors = slots(inputs.size());
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) result.reject(new AggregateError(errors));
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      Consumer<RuntimeException> keep = error -> {
        errors.set(index, error);
        if (left.decrementAndGet() == 0) result.reject(new AggregateError(errors));
      };
      inputs.get(i).thenAccept(result::resolve, keep);
    }
    return result.promise();
  }

  private static <E> List<E> slots(int count) {
    return new ArrayList<>(Collections.nCopies(count, null));
  }
}
