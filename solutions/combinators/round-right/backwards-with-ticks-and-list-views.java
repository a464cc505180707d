package course.combinators;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    watch(inputs, value -> {}, result::reject, ends -> result.resolve(view(ends, Combinators::valueOf)));
    return result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Deferred<List<Settled<T>>> result = Promise.withResolvers();
    watch(inputs, value -> {}, error -> {}, ends -> result.resolve(view(ends, end -> end)));
    return result.promise();
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    watch(inputs, result::resolve, result::reject, ends -> {});
    return result.promise();
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Deferred<T> result = Promise.withResolvers();
    watch(inputs, result::resolve, error -> {}, ends -> {
      if (ends.stream().allMatch(end -> end instanceof Settled.Rejected<?>)) {
        result.reject(new AggregateError(view(ends, end -> ((Settled.Rejected<T>) end).reason())));
      }
    });
    return result.promise();
  }

  private static <T> T valueOf(Settled<T> end) {
    return ((Settled.Fulfilled<T>) end).value();
  }

  private static <A, B> List<B> view(List<A> source, Function<A, B> map) {
    return new AbstractList<>() {
      @Override
      public B get(int index) {
        return map.apply(source.get(index));
      }

      @Override
      public int size() {
        return source.size();
      }
    };
  }

  // Handlers go on a tick later, last input first. That is still the same macrotask.
  private static <T> void watch(
      List<Promise<T>> inputs,
      Consumer<T> onValue,
      Consumer<RuntimeException> onError,
      Consumer<List<Settled<T>>> onAll) {
    List<Promise<T>> copy = List.copyOf(inputs);
    SortedMap<Integer, Settled<T>> ends = new TreeMap<>();
    Runnable look = () -> {
      if (ends.size() == copy.size()) {
        nextTick(() -> onAll.accept(List.copyOf(ends.values())));
      }
    };
    nextTick(() -> {
      look.run();
      for (int i = copy.size() - 1; i >= 0; i--) {
        int index = i;
        copy.get(index).thenAccept(value -> {
          ends.put(index, new Settled.Fulfilled<>(value));
          onValue.accept(value);
          look.run();
        }, error -> {
          ends.put(index, new Settled.Rejected<>(error));
          onError.accept(error);
          look.run();
        });
      }
    });
  }
}
