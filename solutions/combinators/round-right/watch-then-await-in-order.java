package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    inputs.forEach(input -> input.catchAccept(result::reject));
    async(() -> {
      List<T> values = new ArrayList<>();
      for (Promise<T> input : inputs) values.add(await(input));
      return values;
    }).thenAccept(result::resolve, result::reject);
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    inputs.forEach(input -> input.catchAccept(error -> {}));
    return async(() -> {
      List<Settled<T>> outcomes = new ArrayList<>();
      for (Promise<T> input : inputs) {
        try {
          outcomes.add(new Settled.Fulfilled<>(await(input)));
        } catch (RuntimeException error) {
          outcomes.add(new Settled.Rejected<>(error));
        }
      }
      return outcomes;
    });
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
    inputs.forEach(input -> input.thenAccept(result::resolve, error -> {}));
    async(() -> {
      List<RuntimeException> errors = new ArrayList<>();
      for (Promise<T> input : inputs) {
        try {
          await(input);
          return;
        } catch (RuntimeException error) {
          errors.add(error);
        }
      }
      result.reject(new AggregateError(errors));
    });
    return result.promise();
  }
}
