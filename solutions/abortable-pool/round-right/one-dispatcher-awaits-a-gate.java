package course.abortablepool;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import sixphase.contracts.abortablepool.AbortablePoolContract;
import sixphase.js.*;

public class AbortablePool implements AbortablePoolContract {
  private static final class Gate {
    int busy;
    Deferred<Void> change = Promise.withResolvers();

    void poke() {
      change.resolve(null);
    }

    /** Waits until fewer than {@code n} tasks are busy, or throws the reason to stop. */
    void below(int n, AbortSignal stop) {
      while (busy >= n && !stop.aborted()) {
        change = Promise.withResolvers();
        await(change.promise());
      }
      stop.throwIfAborted();
    }
  }

  @Override
  public <T, R> Promise<List<R>> mapPool(
      List<T> items, int limit, BiFunction<T, AbortSignal, Promise<R>> mapper, AbortSignal signal) {
    return async(() -> {
      signal.throwIfAborted();
      if (limit < 1) throw new IllegalArgumentException("limit < 1");
      // The first failure becomes the reason of this controller.
      var failure = new AbortController();
      var stop = AbortSignal.any(signal, failure.signal());
      var gate = new Gate();
      Runnable poke = gate::poke;
      stop.addEventListener(poke);
      List<AtomicReference<R>> cells = new ArrayList<>();
      try {
        for (T item : items) {
          gate.below(limit, stop);
          var cell = new AtomicReference<R>();
          cells.add(cell);
          gate.busy++;
          mapper.apply(item, stop).thenAccept(value -> {
            cell.set(value);
            gate.busy--;
            gate.poke();
          }, failure::abort);
        }
        gate.below(1, stop);
        return cells.stream().map(AtomicReference::get).toList();
      } catch (RuntimeException e) {
        failure.abort(e);
        throw e;
      } finally {
        stop.removeEventListener(poke);
      }
    });
  }
}
