// Breaks losers: the winner is spared by comparing mirrors, so a loser that equals the winner is spared too. Input: mirrors [a, a], of which the first succeeds at 10 ms and the second would take 100 ms; the second is never told to stop.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    record Attempt<M>(M mirror, AbortController controller) {}
    record Answer<M, T>(M mirror, T value) {}
    List<Attempt<M>> attempts = new ArrayList<>();
    List<Promise<Answer<M, T>>> answers = new ArrayList<>();
    for (M mirror : mirrors) {
      AbortController controller = new AbortController();
      attempts.add(new Attempt<>(mirror, controller));
      answers.add(Promise.<T>attempt(() -> fetch.apply(mirror, controller.signal()))
          .then(value -> new Answer<>(mirror, value)));
    }
    return Promise.<Answer<M, T>>any(answers).then(winner -> {
      for (Attempt<M> attempt : attempts) {
        if (!Objects.equals(attempt.mirror(), winner.mirror())) {
          attempt.controller().abort();
        }
      }
      return winner.value();
    });
  }
}
