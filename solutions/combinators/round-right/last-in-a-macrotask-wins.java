package course.combinators;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Verdict<List<T>> verdict = new Verdict<>();
    Slots<T> values = new Slots<>(inputs.size(), verdict::succeed);
    each(inputs, (input, i) -> input.thenAccept(value -> values.put(i, value), verdict::fail));
    return verdict.result.promise();
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Verdict<List<Settled<T>>> verdict = new Verdict<>();
    Slots<Settled<T>> outcomes = new Slots<>(inputs.size(), verdict::succeed);
    each(inputs, (input, i) -> input.thenAccept(
        value -> outcomes.put(i, new Settled.Fulfilled<>(value)),
        error -> outcomes.put(i, new Settled.Rejected<>(error))));
    return verdict.result.promise();
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Verdict<T> verdict = new Verdict<>();
    each(inputs, (input, i) -> input.thenAccept(verdict::succeed, verdict::fail));
    return verdict.result.promise();
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Verdict<T> verdict = new Verdict<>();
    Slots<RuntimeException> errors =
        new Slots<>(inputs.size(), all -> verdict.fail(new AggregateError(all)));
    each(inputs, (input, i) -> input.thenAccept(verdict::succeed, error -> errors.put(i, error)));
    return verdict.result.promise();
  }

  private static <P> void each(List<P> inputs, ObjIntConsumer<P> action) {
    int index = 0;
    for (P input : inputs) action.accept(input, index++);
  }

  /** Waits for a tick, and then takes the last ending that was offered. */
  private static final class Verdict<V> {
    final Deferred<V> result = Promise.withResolvers();
    Runnable ending;

    void succeed(V value) {
      offer(() -> result.resolve(value));
    }

    void fail(RuntimeException error) {
      offer(() -> result.reject(error));
    }

    void offer(Runnable next) {
      if (ending == null) nextTick(() -> ending.run());
      ending = next;
    }
  }

  private static final class Slots<V> {
    final AtomicReferenceArray<V> cells;
    final BitSet missing = new BitSet();
    final Consumer<List<V>> onFull;

    Slots(int count, Consumer<List<V>> onFull) {
      this.cells = new AtomicReferenceArray<>(count);
      this.onFull = onFull;
      missing.set(0, count);
      check();
    }

    void put(int index, V value) {
      cells.set(index, value);
      missing.clear(index);
      check();
    }

    void check() {
      if (!missing.isEmpty()) return;
      onFull.accept(new AbstractList<V>() {
        @Override
        public V get(int index) {
          return cells.get(index);
        }

        @Override
        public int size() {
          return cells.length();
        }
      });
    }
  }
}
