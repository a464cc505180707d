package course.latestonly;

import static sixphase.js.Globals.*;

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
    return query -> async(() -> {
      AbortController own = new AbortController();
      AbortController old = newest.getAndSet(own);
      if (old != null) old.abort();
      R value;
      try {
        value = await(Promise.<R>attempt(() -> search.apply(query, own.signal())));
      } catch (RuntimeException error) {
        if (!own.signal().aborted()) onError.accept(error);
        return;
      }
      if (!own.signal().aborted()) onValue.accept(value);
    });
  }
}
