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
    AtomicInteger missing = new AtomicInteger(inputs.size());
    int next = 0;
    for (Promise<T> input : inputs) {
      int index = next++;
      input.thenAccept(
          value -> {
            values.set(index, value);
            if (missing.decrementAndGet() == 0) {
              result.resolve(values);
            }
          },
          result::reject);
    }
    return inputs.isEmpty() ? Promise.resolve(values) : result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    List<Promise<Settled<T>>> watched = new ArrayList<>();
    for (Promise<T> input : inputs) {
      watched.add(
          input.<Settled<T>>then(
              value -> new Settled.Fulfilled<>(value), error -> new Settled.Rejected<>(error)));
    }
    return async(
        () -> {
          List<Settled<T>> outcomes = new ArrayList<>();
          for (Promise<Settled<T>> outcome : watched) {
            outcomes.add(await(outcome));
          }
          return outcomes;
        });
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
    List<Promise<RuntimeException>> failures = new ArrayList<>();
    for (Promise<T> input : inputs) {
      Deferred<RuntimeException> failure = Promise.withResolvers();
      input.thenAccept(result::resolve, failure::resolve);
      failures.add(failure.promise());
    }
    all(failures).thenAccept(errors -> result.reject(new AggregateError(errors)));
    return result.promise();
  }
}
