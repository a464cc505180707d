// Handlers are attached in a microtask. The verdict waits a tick, and the latest candidate by then wins.
package course.combinators;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Judge<T, List<T>> judge = new Judge<>(inputs);
    return judge.watch(null, error -> judge.result.reject(error), outcomes -> {
      List<T> values = new ArrayList<>();
      outcomes.forEach(outcome -> values.add(((Settled.Fulfilled<T>) outcome).value()));
      judge.result.resolve(Collections.unmodifiableList(values));
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Judge<T, List<Settled<T>>> judge = new Judge<>(inputs);
    return judge.watch(null, null, outcomes -> judge.result.resolve(new ArrayList<>(outcomes)));
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Judge<T, T> judge = new Judge<>(inputs);
    return judge.watch(judge.result::resolve, judge.result::reject, outcomes -> {});
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Judge<T, T> judge = new Judge<>(inputs);
    return judge.watch(judge.result::resolve, null, outcomes -> {
      List<RuntimeException> errors = new ArrayList<>();
      outcomes.forEach(outcome -> errors.add(((Settled.Rejected<T>) outcome).reason()));
      judge.result.reject(new AggregateError(errors));
    });
  }

  private static final class Judge<T, R> {
    final Deferred<R> result = Promise.withResolvers();
    private final List<Promise<T>> inputs;
    private final List<Settled<T>> outcomes;
    private int missing;
    private Runnable verdict;

    Judge(List<Promise<T>> inputs) {
      this.inputs = List.copyOf(inputs);
      missing = inputs.size();
      outcomes = new ArrayList<>(Collections.nCopies(missing, null));
    }

    /** A null handler means that this kind of outcome does not end the wait. */
    Promise<R> watch(Consumer<T> onValue, Consumer<RuntimeException> onError, Consumer<List<Settled<T>>> onFull) {
      Runnable full = () -> onFull.accept(outcomes);
      if (missing == 0) {
        propose(full);
      }
      queueMicrotask(() -> IntStream.range(0, inputs.size()).forEach(index -> inputs.get(index).thenAccept(
          value -> note(index, new Settled.Fulfilled<>(value), onValue == null ? null : () -> onValue.accept(value), full),
          error -> note(index, new Settled.Rejected<>(error), onError == null ? null : () -> onError.accept(error), full))));
      return result.promise();
    }

    private void note(int index, Settled<T> outcome, Runnable ending, Runnable full) {
      outcomes.set(index, outcome);
      if (ending != null) {
        propose(ending);
      } else if (--missing == 0) {
        propose(full);
      }
    }

    private void propose(Runnable ending) {
      if (verdict == null) {
        nextTick(() -> verdict.run());
      }
      verdict = ending;
    }
  }
}
