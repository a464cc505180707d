// Breaks any-fails: any folds the inputs in pairs and flattens each AggregateError, even an input's own. Input: input 0 rejects with an AggregateError of x and y, input 1 with z; the result holds x, y and z, not the two errors.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    List<T> values = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) {
      result.resolve(values);
    }
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(value -> {
        values.set(index, value);
        if (left.decrementAndGet() == 0) {
          result.resolve(values);
        }
      }, result::reject);
    }
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    List<Promise<Settled<T>>> outcomes = new ArrayList<>();
    for (Promise<T> input : inputs) {
      outcomes.add(input.<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new));
    }
    return all(outcomes);
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> inputs.forEach(p -> p.thenAccept(resolve, reject)));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Promise<T> result = Promise.reject(new AggregateError(List.of()));
    for (Promise<T> input : inputs) {
      result = either(result, input);
    }
    return result;
  }

  private static <T> Promise<T> either(Promise<T> left, Promise<T> right) {
    Deferred<T> result = Promise.withResolvers();
    right.thenAccept(result::resolve, error -> {});
    left.thenAccept(result::resolve, first -> right.catchAccept(second -> {
      List<RuntimeException> errors = new ArrayList<>(flatten(first));
      errors.addAll(flatten(second));
      result.reject(new AggregateError(errors));
    }));
    return result.promise();
  }

  private static List<RuntimeException> flatten(RuntimeException error) {
    return error instanceof AggregateError many ? many.errors() : List.of(error);
  }
}
