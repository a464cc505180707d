package course.latestonly;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.latestonly.*;
import sixphase.js.*;

public class LatestOnly implements LatestOnlyContract {
  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> newest = new AtomicReference<>(new AbortController());
    return query -> {
      AbortController mine = new AbortController();
      AbortController replaced = newest.getAndSet(mine);
      async(() -> {
        Promise<Runnable> outcome = Promise.<R>attempt(() -> search.apply(query, mine.signal()))
            .<Runnable>then(value -> () -> onValue.accept(value), error -> () -> onError.accept(error));
        await(Promise.resolve());
        replaced.abort(new TimeoutError("replaced"));
        Runnable deliver = await(outcome);
        mine.abort();
        if (newest.get() == mine) deliver.run();
      });
    };
  }
}
