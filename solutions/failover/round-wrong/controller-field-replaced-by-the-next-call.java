// Breaks losers: the controller is a field that each call replaces, so a winner aborts the newest call's mirrors. Input: a call with mirrors of 10 and 300 ms, and a second call at 5 ms; the first call's loser is never told to stop.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  private AbortController controller;

  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    controller = new AbortController();
    AbortSignal signal = controller.signal();
    List<Promise<T>> answers = new ArrayList<>();
    for (M mirror : mirrors) {
      answers.add(Promise.attempt(() -> fetch.apply(mirror, signal)));
    }
    return Promise.any(answers).then(value -> {
      controller.abort();
      return value;
    });
  }
}
