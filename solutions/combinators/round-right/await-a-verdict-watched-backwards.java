package course.combinators;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    return async(() -> {
      List<T> values = new LinkedList<>();
      for (Settled<T> each : await(watch(inputs, Settled.Rejected.class::isInstance))) {
        values.add(open(each));
      }
      return Collections.unmodifiableList(values);
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    return watch(inputs, outcome -> false);
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    if (inputs.isEmpty()) return new Promise<>((resolve, reject) -> {});
    return async(() -> {
      return open(await(watch(inputs, outcome -> true)).get(0));
    });
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    return async(() -> {
      List<RuntimeException> errors = new ArrayList<>();
      for (Settled<T> each : await(watch(inputs, Settled.Fulfilled.class::isInstance))) {
        if (each instanceof Settled.Rejected<T> failed) errors.add(failed.reason());
        else return open(each);
      }
      throw new AggregateError(errors);
    });
  }

  private static <T> T open(Settled<T> outcome) {
    if (outcome instanceof Settled.Rejected<T> failed) throw failed.reason();
    return ((Settled.Fulfilled<T>) outcome).value();
  }

  /** Gives the first decisive outcome alone, or else every outcome in input order. */
  private static <T> Promise<List<Settled<T>>> watch(
      List<Promise<T>> inputs, Predicate<Settled<T>> decisive) {
    Deferred<List<Settled<T>>> verdict = Promise.withResolvers();
    NavigableMap<Integer, Settled<T>> seen = new TreeMap<>();
    int count = inputs.size();
    if (count == 0) verdict.resolve(List.of());
    for (ListIterator<Promise<T>> back = inputs.listIterator(count); back.hasPrevious(); ) {
      int index = back.previousIndex();
      back.previous().<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new)
          .thenAccept(outcome -> {
            seen.put(index, outcome);
            if (decisive.test(outcome)) verdict.resolve(List.of(outcome));
            else if (seen.size() == count) verdict.resolve(List.copyOf(seen.values()));
          });
    }
    return verdict.promise();
  }
}
