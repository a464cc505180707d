// Breaks all: values of the distinct inputs are looked up by position in the full list, which is off once a repeat comes before a new input. Input: all([a, a, b]), where both fulfil. It rejects with an IndexOutOfBoundsException.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    // A promise that is in the list twice needs only one handler.
    return gather(inputs.stream().distinct().toList()).then(found -> {
      List<T> values = new ArrayList<>();
      for (Promise<T> input : inputs) {
        values.add(found.get(inputs.indexOf(input)));
      }
      return values;
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    List<Promise<Settled<T>>> safe = new ArrayList<>();
    for (Promise<T> input : inputs) {
      safe.add(input.<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new));
    }
    return gather(safe);
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    inputs.forEach(input -> input.thenAccept(result::resolve, result::reject));
    return result.promise();
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    List<Promise<RuntimeException>> errors = new ArrayList<>();
    for (Promise<T> input : inputs) {
      errors.add(new Promise<>((resolve, reject) -> input.thenAccept(result::resolve, resolve)));
    }
    gather(errors).thenAccept(all -> result.reject(new AggregateError(all)));
    return result.promise();
  }

  private static <T> Promise<List<T>> gather(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    List<T> values = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    AtomicInteger missing = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) {
      result.resolve(values);
    }
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(value -> {
        values.set(index, value);
        if (missing.decrementAndGet() == 0) {
          result.resolve(values);
        }
      }, result::reject);
    }
    return result.promise();
  }
}
