// Breaks any-fails: the errors are grouped by class for a summary, and the AggregateError is built from the groups. Input: any of three inputs that reject with IllegalStateException a, TimeoutError b and IllegalStateException c; errors() is [a, c, b].
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Deferred<List<T>> result = Promise.withResolvers();
    List<T> values = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    AtomicInteger missing = new AtomicInteger(inputs.size());
    if (inputs.isEmpty()) result.resolve(values);
    int next = 0;
    for (Promise<T> input : inputs) {
      int index = next++;
      input.thenAccept(value -> {
        values.set(index, value);
        if (missing.decrementAndGet() == 0) result.resolve(values);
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
    return new Promise<>((resolve, reject) -> inputs.forEach(p -> p.thenAccept(resolve, reject)));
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
    all(failures).thenAccept(errors -> {
      Map<Class<?>, List<RuntimeException>> byKind = new LinkedHashMap<>();
      for (RuntimeException error : errors) {
        byKind.computeIfAbsent(error.getClass(), kind -> new ArrayList<>()).add(error);
      }
      log(errors.size() + " errors of " + byKind.size() + " kinds");
      result.reject(new AggregateError(byKind.values().stream().flatMap(List::stream).toList()));
    });
    return result.promise();
  }
}
