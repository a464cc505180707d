// One async watcher for each input, started from the end of the list. Results are unmodifiable.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    watch(inputs, value -> {}, result::reject).thenAccept(outcomes -> {
      if (outcomes.stream().allMatch(outcome -> outcome instanceof Settled.Fulfilled<T>)) {
        result.resolve(outcomes.stream().map(outcome -> ((Settled.Fulfilled<T>) outcome).value()).toList());
      }
    });
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    return watch(inputs, value -> {}, error -> {});
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    watch(inputs, result::resolve, result::reject);
    return result.promise();
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    watch(inputs, result::resolve, error -> {}).thenAccept(outcomes -> {
      if (outcomes.stream().allMatch(outcome -> outcome instanceof Settled.Rejected<T>)) {
        result.reject(new AggregateError(
            outcomes.stream().map(outcome -> ((Settled.Rejected<T>) outcome).reason()).toList()));
      }
    });
    return result.promise();
  }

  private static <T> Promise<List<Settled<T>>> watch(
      List<Promise<T>> inputs, Consumer<T> onValue, Consumer<RuntimeException> onError) {
    int size = inputs.size();
    if (size == 0) {
      return Promise.resolve(List.of());
    }
    Deferred<List<Settled<T>>> done = Promise.withResolvers();
    Map<Integer, Settled<T>> outcomes = new TreeMap<>();
    for (ListIterator<Promise<T>> cursor = inputs.listIterator(size); cursor.hasPrevious(); ) {
      int index = cursor.previousIndex();
      Promise<T> input = cursor.previous();
      async(() -> {
        try {
          T value = await(input);
          outcomes.put(index, new Settled.Fulfilled<>(value));
          onValue.accept(value);
        } catch (RuntimeException error) {
          outcomes.put(index, new Settled.Rejected<>(error));
          onError.accept(error);
        }
        if (outcomes.size() == size) {
          done.resolve(List.copyOf(outcomes.values()));
        }
      });
    }
    return done.promise();
  }
}
