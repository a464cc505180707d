package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> {
      inputs.forEach(p -> p.catchAccept(reject));
      allSettled(inputs).thenAccept(outcomes -> {
        if (outcomes.stream().allMatch(o -> o instanceof Settled.Fulfilled<?>)) {
          resolve.accept(outcomes.stream().map(o -> ((Settled.Fulfilled<T>) o).value()).toList());
        }
      });
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    // These never reject, so it is safe to await them in turn.
    List<Promise<Settled<T>>> safe = inputs.stream()
        .map(p -> p.<Settled<T>>then(Settled.Fulfilled::new, Settled.Rejected::new))
        .toList();
    return async(() -> {
      List<Settled<T>> outcomes = new ArrayList<>();
      for (var p : safe) outcomes.add(await(p));
      return outcomes;
    });
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> inputs.forEach(p -> p.thenAccept(resolve, reject)));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> {
      inputs.forEach(p -> p.thenAccept(resolve, e -> {}));
      allSettled(inputs).thenAccept(outcomes -> {
        if (outcomes.stream().allMatch(o -> o instanceof Settled.Rejected<?>)) {
          reject.accept(new AggregateError(
              outcomes.stream().map(o -> ((Settled.Rejected<T>) o).reason()).toList()));
        }
      });
    });
  }
}
