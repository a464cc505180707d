// Breaks all: a null in the list of values is read as an input that has not answered yet. Input: all of two inputs that fulfil with "a" and null; the promise never settles.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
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
    if (inputs.isEmpty()) {
      result.resolve(values);
    }
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(value -> {
        values.set(index, value);
        if (!values.contains(null)) {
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
    Deferred<T> result = Promise.withResolvers();
    RuntimeException[] errors = new RuntimeException[inputs.size()];
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) {
      result.reject(new AggregateError(List.of()));
    }
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(result::resolve, error -> {
        errors[index] = error;
        if (left.decrementAndGet() == 0) {
          result.reject(new AggregateError(Arrays.asList(errors)));
        }
      });
    }
    return result.promise();
  }
}
