// Breaks clean: a search that has run for a minute gets a repeating reminder, which only its own end clears, and not its replacement. Input: request 0 never ends, and request 1 replaces it at 90000 ms and succeeds; the interval runs for ever.
package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.latestonly.*;
import sixphase.js.*;
import sixphase.js.Timer;

public class LatestOnly implements LatestOnlyContract {
  private static final int SLOW_MS = 60_000;

  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> newest = new AtomicReference<>(new AbortController());
    return query -> {
      AbortController mine = new AbortController();
      newest.getAndSet(mine).abort();
      AtomicReference<Timer> reminder = new AtomicReference<>();
      Timer slow = setTimeout(
          () -> reminder.set(setInterval(() -> log("still searching"), SLOW_MS)), SLOW_MS);
      mine.signal().addEventListener(() -> clearTimeout(slow));
      Promise.<R>attempt(() -> search.apply(query, mine.signal())).thenAccept(
          value -> {
            if (newest.get() == mine) onValue.accept(value);
          },
          error -> {
            if (newest.get() == mine) onError.accept(error);
          }).thenRun(() -> {
            clearTimeout(slow);
            clearInterval(reminder.get());
          });
    };
  }
}
