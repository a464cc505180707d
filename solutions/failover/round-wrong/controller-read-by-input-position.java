// Breaks together: there is one controller for each distinct mirror, but it is looked up by position in the full list. Input: mirrors [a, a, b], where a fails and b would succeed. Mirror b is never asked, and the promise rejects.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    // Equal mirrors share a controller.
    List<AbortController> controllers =
        mirrors.stream().distinct().map(mirror -> new AbortController()).toList();
    List<Promise<T>> attempts = new ArrayList<>();
    for (M mirror : mirrors) {
      attempts.add(
          Promise.attempt(() -> fetch.apply(mirror, controllers.get(mirrors.indexOf(mirror)).signal())));
    }
    return Promise.any(attempts).finallyRun(() -> controllers.forEach(AbortController::abort));
  }
}
