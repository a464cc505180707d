// Breaks empty: race is any over the outcomes, so it inherits the rejection of an empty any. Input: race of an empty list; it rejects with an AggregateError, but should never settle.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    List<Promise<Settled<T>>> safe = new ArrayList<>();
    for (Promise<T> input : inputs) {
      safe.add(input.<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new));
    }
    return any(safe).then(outcome -> {
      if (outcome instanceof Settled.Rejected<T> rejected) {
        throw rejected.reason();
      }
      return ((Settled.Fulfilled<T>) outcome).value();
    });
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    Map<Integer, RuntimeException> errors = new TreeMap<>();
    int size = inputs.size();
    if (size == 0) {
      result.reject(new AggregateError(List.of()));
    }
    for (int i = 0; i < size; i++) {
      int index = i;
      inputs.get(i).thenAccept(result::resolve, error -> {
        errors.put(index, error);
        if (errors.size() == size) {
          result.reject(new AggregateError(new ArrayList<>(errors.values())));
        }
      });
    }
    return result.promise();
  }
}
