package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  /** Carries a success down the rejection path. */
  private static final class Found extends RuntimeException {
    final transient Object value;

    Found(Object value) {
      super("found", null, false, false);
      this.value = value;
    }
  }

  @SuppressWarnings("unchecked")
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    return async(() -> {
      var hangUp = new AbortController();
      List<Promise<RuntimeException>> flipped = new ArrayList<>();
      for (M mirror : mirrors) {
        flipped.add(Promise.<T>attempt(() -> fetch.apply(mirror, hangUp.signal()))
            .<RuntimeException>then(value -> { throw new Found(value); }, error -> error));
      }
      List<RuntimeException> errors;
      try {
        errors = await(Promise.all(flipped));
      } catch (Found found) {
        hangUp.abort();
        return (T) found.value;
      }
      throw new AggregateError(errors);
    });
  }
}
