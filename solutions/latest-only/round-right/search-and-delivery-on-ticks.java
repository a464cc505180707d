package course.latestonly;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.latestonly.*;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    Deque<AbortController> live = new ArrayDeque<>(1);
    return query -> {
      AbortController mine = new AbortController();
      live.addLast(mine);
      while (live.size() > 1) live.removeFirst().abort(new ConcurrentModificationException());
      Consumer<Runnable> deliver = action -> nextTick(() -> queueMicrotask(() -> {
        if (live.removeFirstOccurrence(mine)) action.run();
        else System.err.println("dropped a stale outcome at " + now());
      }));
      nextTick(() -> Promise.<R>attempt(() -> search.apply(query, AbortSignal.any(mine.signal())))
          .thenAccept(
              value -> deliver.accept(() -> onValue.accept(value)),
              error -> deliver.accept(() -> onError.accept(error))));
    };
  }
}
