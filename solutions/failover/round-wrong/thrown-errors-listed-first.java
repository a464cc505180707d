// Breaks all-fail: errors that were thrown are kept apart and put before the rejections. Input: mirror 0 rejects with E at 5 ms, and mirror 1 throws F; the AggregateError holds F, E.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    AbortController controller = new AbortController();
    List<Promise<T>> asked = new ArrayList<>();
    List<RuntimeException> errors = new ArrayList<>();
    for (M mirror : mirrors) {
      try {
        asked.add(fetch.apply(mirror, controller.signal()));
      } catch (RuntimeException thrown) {
        errors.add(thrown);
      }
    }
    return Promise.<T>any(asked).then(value -> {
      controller.abort();
      return value;
    }, failure -> {
      errors.addAll(((AggregateError) failure).errors());
      throw new AggregateError(errors);
    });
  }
}
