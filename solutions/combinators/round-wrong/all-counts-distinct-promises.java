// Breaks all: the wait ends when a set of the open inputs is empty, and a repeated input leaves that set before its second place is filled. Input: all of [p, p], where p gives "x" at 1 ms; the result is ["x", null].
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    List<T> values = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    Set<Promise<T>> open = new HashSet<>(inputs);
    if (inputs.isEmpty()) {
      result.resolve(values);
    }
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      Promise<T> input = inputs.get(i);
      input.thenAccept(value -> {
        values.set(index, value);
        open.remove(input);
        if (open.isEmpty()) {
          result.resolve(new ArrayList<>(values));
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
