// Breaks any-fails: errors are kept as they come and sorted by a map from error to index, which has one entry for an error that comes twice. Input: three inputs reject with E, F and the same E at 1, 2 and 3 ms; the AggregateError holds F, E, E.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    List<Promise<Settled<T>>> safe = new ArrayList<>();
    for (Promise<T> input : inputs) {
      safe.add(input.<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new));
    }
    return all(safe);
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
    List<RuntimeException> errors = new ArrayList<>();
    Map<RuntimeException, Integer> position = new HashMap<>();
    int size = inputs.size();
    if (size == 0) {
      result.reject(new AggregateError(List.of()));
    }
    for (int i = 0; i < size; i++) {
      int index = i;
      inputs.get(i).thenAccept(result::resolve, error -> {
        errors.add(error);
        position.put(error, index);
        if (errors.size() == size) {
          errors.sort(Comparator.comparing(position::get));
          result.reject(new AggregateError(errors));
        }
      });
    }
    return result.promise();
  }
}
