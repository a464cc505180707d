// One engine serves all four. It subscribes from the last input, and hears outcomes in ticks.
package course.combinators;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  private static <T> void watch(
      List<Promise<T>> inputs, Consumer<Settled<T>> each, Consumer<List<Settled<T>>> end) {
    List<Promise<T>> copy = new ArrayList<>(inputs);
    if (copy.isEmpty()) {
      nextTick(() -> end.accept(List.of()));
      return;
    }
    AtomicReferenceArray<Settled<T>> slots = new AtomicReferenceArray<>(copy.size());
    BitSet open = new BitSet();
    open.set(0, copy.size());
    for (int i = copy.size() - 1; i >= 0; i--) {
      int index = i;
      Consumer<Settled<T>> hear = outcome -> nextTick(() -> {
        slots.set(index, outcome);
        open.clear(index);
        each.accept(outcome);
        if (open.isEmpty()) {
          end.accept(IntStream.range(0, slots.length()).mapToObj(slots::get).toList());
        }
      });
      copy.get(i).thenAccept(
          value -> hear.accept(new Settled.Fulfilled<>(value)),
          error -> hear.accept(new Settled.Rejected<>(error)));
    }
  }

  private static <T> T valueOf(Settled<T> outcome) {
    return outcome instanceof Settled.Fulfilled<T> good ? good.value() : null;
  }

  private static <T> RuntimeException errorOf(Settled<T> outcome) {
    return outcome instanceof Settled.Rejected<T> bad ? bad.reason() : null;
  }

  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> watch(inputs,
        outcome -> Optional.ofNullable(errorOf(outcome)).ifPresent(reject),
        outcomes -> resolve.accept(outcomes.stream().map(Combinators::valueOf).toList())));
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> watch(inputs, outcome -> {}, resolve));
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> watch(inputs,
        outcome -> Optional.ofNullable(errorOf(outcome))
            .ifPresentOrElse(reject, () -> resolve.accept(valueOf(outcome))),
        outcomes -> {}));
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    return new Promise<>((resolve, reject) -> watch(inputs,
        outcome -> {
          if (errorOf(outcome) == null) {
            resolve.accept(valueOf(outcome));
          }
        },
        outcomes -> reject.accept(new AggregateError(
            outcomes.stream().map(Combinators::errorOf).filter(Objects::nonNull).toList()))));
  }
}
