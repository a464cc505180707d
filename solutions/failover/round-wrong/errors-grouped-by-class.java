// Breaks all-fail: errors of one class are put together, which changes the order when classes alternate. Input: three mirrors fail with TimeoutError, IllegalStateException, TimeoutError; the errors come as 0, 2, 1.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    AbortController controller = new AbortController();
    List<Promise<T>> answers = new ArrayList<>();
    for (M mirror : mirrors) {
      answers.add(Promise.attempt(() -> fetch.apply(mirror, controller.signal())));
    }
    return Promise.<T>any(answers)
        .catchError(
            error -> {
              throw new AggregateError(grouped(((AggregateError) error).errors()));
            })
        .finallyRun(controller::abort);
  }

  /** Keeps failures of one kind together, so that the report is easier to read. */
  private static List<RuntimeException> grouped(List<RuntimeException> errors) {
    Map<Class<?>, List<RuntimeException>> byKind = new LinkedHashMap<>();
    for (RuntimeException error : errors) {
      byKind.computeIfAbsent(error.getClass(), kind -> new ArrayList<>()).add(error);
    }
    return byKind.values().stream().flatMap(List::stream).toList();
  }
}
