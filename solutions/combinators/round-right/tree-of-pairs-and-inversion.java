// all joins halves in a tree. any is all with the two outcomes swapped.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    if (inputs.isEmpty()) {
      return Promise.resolve(new LinkedList<>());
    }
    return join(new ArrayList<>(inputs), 0, inputs.size());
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
    return new Promise<>((resolve, reject) ->
        inputs.forEach(input -> input.finallyRun(() -> {}).thenAccept(resolve, reject)));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    List<Promise<RuntimeException>> swapped = new ArrayList<>();
    for (Promise<T> input : inputs) {
      Deferred<RuntimeException> failure = Promise.withResolvers();
      input.thenAccept(result::resolve, failure::resolve);
      swapped.add(failure.promise());
    }
    all(swapped).thenAccept(errors -> result.reject(new AggregateError(errors)));
    return result.promise();
  }

  private static <T> Promise<List<T>> join(List<Promise<T>> inputs, int from, int to) {
    if (to - from == 1) {
      return inputs.get(from).then(value -> new LinkedList<>(Collections.singletonList(value)));
    }
    int middle = (from + to) >>> 1;
    Promise<List<T>> left = join(inputs, from, middle);
    Promise<List<T>> right = join(inputs, middle, to);
    return new Promise<>((resolve, reject) -> {
      right.catchAccept(reject);
      left.thenAccept(head -> right.thenAccept(tail -> {
        List<T> both = new LinkedList<>(head);
        both.addAll(tail);
        resolve.accept(both);
      }, reject), reject);
    });
  }
}
