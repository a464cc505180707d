// Breaks losers: the controller is made but never aborted. Input: mirror 0 takes 300 ms and mirror 1 succeeds at 40 ms; the signal of mirror 0 is never aborted.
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
    List<Promise<T>> requests = new ArrayList<>();
    for (M mirror : mirrors) {
      try {
        requests.add(fetch.apply(mirror, controller.signal()));
      } catch (RuntimeException e) {
        requests.add(Promise.reject(e));
      }
    }
    return Promise.any(requests);
  }
}
