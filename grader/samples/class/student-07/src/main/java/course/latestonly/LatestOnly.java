package course.latestonly;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import sixphase.contracts.latestonly.LatestOnlyContract;
import sixphase.js.AbortController;
import sixphase.js.AbortSignal;
import sixphase.js.Promise;

public class LatestOnly implements LatestOnlyContract {
  private static int sequence;

  @Override
  public <Q, R> Consumer<Q> latestOnly(
      BiFunction<Q, AbortSignal, Promise<R>> search,
      Consumer<R> onValue,
      Consumer<RuntimeException> onError) {
    AtomicReference<AbortController> current = new AtomicReference<>(new AbortController());
    return query -> {
      int mine = ++sequence;
      current.getAndSet(new AbortController()).abort();
      Promise.<R>attempt(() -> search.apply(query, current.get().signal()))
          .thenAccept(
              found -> {
                if (mine == sequence) {
                  onValue.accept(found);
                }
              },
              e -> {
                if (mine == sequence) {
                  onError.accept(e);
                }
              });
    };
  }
}
