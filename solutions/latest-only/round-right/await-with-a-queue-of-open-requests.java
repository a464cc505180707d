package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.Deque;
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
    Deque<AbortController> open = new ArrayDeque<>();
    return query -> async(() -> {
      while (!open.isEmpty()) open.poll().abort();
      var mine = new AbortController();
      open.add(mine);
      Runnable delivery;
      try {
        R value = await(Promise.<R>attempt(() -> search.apply(query, mine.signal())));
        delivery = () -> onValue.accept(value);
      } catch (RuntimeException error) {
        delivery = () -> onError.accept(error);
      }
      // A replaced request has already been taken out of the queue.
      if (open.remove(mine)) delivery.run();
    });
  }
}
