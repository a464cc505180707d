package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    return watch(inputs, Policy.ALL).then(seen -> {
      List<T> values = new ArrayList<>();
      seen.forEach(outcome -> values.add(unwrap(outcome)));
      return values;
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    return watch(inputs, Policy.ALL_SETTLED);
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    if (inputs.isEmpty()) {
      return new Promise<>((resolve, reject) -> {});
    }
    return watch(inputs, Policy.RACE).then(seen -> unwrap(seen.get(0)));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    return watch(inputs, Policy.ANY).then(seen -> {
      List<RuntimeException> errors = new ArrayList<>();
      for (Settled<T> outcome : seen) {
        if (outcome instanceof Settled.Rejected<T> rejected) {
          errors.add(rejected.reason());
        } else {
          return unwrap(outcome);
        }
      }
      throw new AggregateError(errors);
    });
  }

  private enum Policy {
    ALL(false, true), ALL_SETTLED(false, false), RACE(true, true), ANY(true, false);

    private final boolean valueEnds;
    private final boolean errorEnds;

    Policy(boolean valueEnds, boolean errorEnds) {
      this.valueEnds = valueEnds;
      this.errorEnds = errorEnds;
    }

    boolean endsOn(Settled<?> outcome) {
      return outcome instanceof Settled.Fulfilled<?> ? valueEnds : errorEnds;
    }
  }

  /** Gives the one outcome that ended the wait, or else all outcomes in input order. */
  private static <T> Promise<List<Settled<T>>> watch(List<Promise<T>> inputs, Policy policy) {
    Deferred<List<Settled<T>>> done = Promise.withResolvers();
    Map<Integer, Settled<T>> seen = new TreeMap<>();
    int total = inputs.size();
    if (total == 0) {
      done.resolve(new ArrayList<>());
    }
    IntStream.range(0, total).forEach(i -> {
      Consumer<Settled<T>> note = outcome -> {
        seen.put(i, outcome);
        if (policy.endsOn(outcome)) {
          done.resolve(List.of(outcome));
        } else if (seen.size() == total) {
          done.resolve(new ArrayList<>(seen.values()));
        }
      };
      inputs.get(i).thenAccept(
          value -> note.accept(new Settled.Fulfilled<>(value)),
          error -> note.accept(new Settled.Rejected<>(error)));
    });
    return done.promise();
  }

  private static <T> T unwrap(Settled<T> outcome) {
    if (outcome instanceof Settled.Rejected<T> rejected) {
      throw rejected.reason();
    }
    return ((Settled.Fulfilled<T>) outcome).value();
  }
}
