// Breaks no-delay: requests made inside search are queued, and the queue is drained for one level only. Input: search("a") requests "b", and search("b") requests "c"; "c" is never searched for, and nothing is delivered.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> newest = new AtomicReference<>();
    List<Runnable> nested = new ArrayList<>();
    AtomicBoolean searching = new AtomicBoolean();
    return query -> {
      AbortController mine = new AbortController();
      AbortController replaced = newest.getAndSet(mine);
      if (replaced != null) {
        replaced.abort();
      }
      AbortSignal signal = mine.signal();
      Runnable start =
          () -> deliver(Promise.<R>attempt(() -> search.apply(query, signal)), signal, onValue, onError);
      // A request from inside a search waits for that search to return.
      if (searching.getAndSet(true)) {
        nested.add(start);
        return;
      }
      start.run();
      List<Runnable> batch = List.copyOf(nested);
      nested.clear();
      batch.forEach(Runnable::run);
      searching.set(false);
    };
  }

  private static <R> void deliver(
      Promise<R> answer, AbortSignal signal, Consumer<R> onValue, Consumer<RuntimeException> onError) {
    answer.thenAccept(
        value -> {
          if (!signal.aborted()) {
            onValue.accept(value);
          }
        },
        error -> {
          if (!signal.aborted()) {
            onError.accept(error);
          }
        });
  }
}
