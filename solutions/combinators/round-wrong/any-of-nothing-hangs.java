// Breaks empty: any rejects only from a handler, and with no inputs there is none. Input: any(List.of()) never settles instead of rejecting with an empty AggregateError.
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
    if (inputs.isEmpty()) result.resolve(values);
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(value -> {
        values.set(index, value);
        if (left.decrementAndGet() == 0) result.resolve(values);
      }, result::reject);
    }
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Deferred<List<Settled<T>>> result = Promise.withResolvers();
    List<Settled<T>> outcomes = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    AtomicInteger left = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) result.resolve(outcomes);
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i)
          .<Settled<T>>then(v -> new Settled.Fulfilled<>(v), e -> new Settled.Rejected<>(e))
          .thenAccept(outcome -> {
            outcomes.set(index, outcome);
            if (left.decrementAndGet() == 0) result.resolve(outcomes);
          });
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
    List<RuntimeException> errors = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    AtomicInteger left = new AtomicInteger(inputs.size());
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      inputs.get(i).thenAccept(result::resolve, error -> {
        errors.set(index, error);
        if (left.decrementAndGet() == 0) result.reject(new AggregateError(errors));
      });
    }
    return result.promise();
  }
}
