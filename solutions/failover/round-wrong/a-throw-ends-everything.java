// Breaks drop-out: a throw from fetch is not turned into a dropped mirror. Input: mirror 0 throws E and mirror 1 would succeed at 40 ms; the promise rejects with E at 0 ms and mirror 1 is never asked.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      AbortController controller = new AbortController();
      List<Promise<T>> requests =
          mirrors.stream().map(mirror -> fetch.apply(mirror, controller.signal())).toList();
      T value = await(Promise.<T>any(requests));
      controller.abort();
      return value;
    });
  }
}
