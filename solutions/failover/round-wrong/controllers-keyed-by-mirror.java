// Breaks losers: controllers are kept in a map by mirror, so of two equal mirrors only the last can be stopped. Input: ["a", "a", "b"], where "a" takes 300 ms and "b" succeeds at 40 ms; the first "a" is never told to stop.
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
    Map<M, AbortController> controllers = new LinkedHashMap<>();
    List<Promise<T>> requests = new ArrayList<>();
    for (M mirror : mirrors) {
      AbortController controller = new AbortController();
      controllers.put(mirror, controller);
      requests.add(Promise.attempt(() -> fetch.apply(mirror, controller.signal())));
    }
    return Promise.<T>any(requests).then(value -> {
      controllers.values().forEach(AbortController::abort);
      return value;
    });
  }
}
