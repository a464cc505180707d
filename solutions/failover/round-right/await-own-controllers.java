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
    return async(
        () -> {
          List<AbortController> controllers = new ArrayList<>();
          List<Promise<T>> answers = new ArrayList<>();
          for (M mirror : mirrors) {
            AbortController controller = new AbortController();
            controllers.add(controller);
            try {
              answers.add(fetch.apply(mirror, controller.signal()));
            } catch (RuntimeException error) {
              answers.add(Promise.reject(error));
            }
          }
          T value = await(Promise.<T>any(answers));
          controllers.forEach(AbortController::abort);
          return value;
        });
  }
}
