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
    List<Promise<T>> answers = new ArrayList<>();
    for (M mirror : mirrors) {
      answers.add(Promise.attempt(() -> fetch.apply(mirror, controller.signal())));
    }
    return Promise.<T>any(answers).finallyRun(controller::abort);
  }
}
