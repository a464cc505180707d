// Breaks losers: the list of controllers is offered for reuse before it has been gone through. Input: three mirrors; mirror 2 succeeds at 5 ms, and mirror 0 calls failover again with one mirror when it is told to stop. The new call takes over the list, and mirror 1 is never told to stop.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.failover.*;
import sixphase.js.*;

public class Failover implements FailoverContract {
  // A list that a finished call no longer needs.
  private List<AbortController> spare;

  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    List<AbortController> controllers = spare == null ? new ArrayList<>() : spare;
    spare = null;
    controllers.clear();
    List<Promise<T>> attempts = new ArrayList<>();
    for (M mirror : mirrors) {
      AbortController controller = new AbortController();
      controllers.add(controller);
      attempts.add(Promise.attempt(() -> fetch.apply(mirror, controller.signal())));
    }
    return Promise.any(attempts).finallyRun(() -> {
      spare = controllers;
      for (int i = 0; i < controllers.size(); i++) {
        controllers.get(i).abort();
      }
    });
  }
}
