package course.promisify;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.nextTick;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.promisify.*;
import sixphase.js.*;

public class Promisify implements PromisifyContract {
  @Override
  public <A, R> Function<A, Promise<R>> promisify(BiConsumer<A, Callback<R>> legacy) {
    return argument -> {
      Deferred<R> result = Promise.withResolvers();
      Deque<Map.Entry<RuntimeException, R>> journal = new LinkedList<>();
      Callback<R> note = (error, value) -> {
        journal.addLast(new AbstractMap.SimpleImmutableEntry<>(error, value));
        System.err.printf("outcome %d at %d ms%n", journal.size(), now());
        // Every outcome replays the first entry, and the promise settles only once.
        hops(5, () -> Optional.ofNullable(journal.getFirst().getKey())
            .ifPresentOrElse(result::reject, () -> result.resolve(journal.getFirst().getValue())));
      };
      hops(2, () -> {
        try {
          legacy.accept(argument, note);
        } catch (RuntimeException thrown) {
          note.call(thrown, null);
        }
      });
      return result.promise();
    };
  }

  private static void hops(int left, Runnable then) {
    if (left == 0) then.run();
    else queueMicrotask(() -> nextTick(() -> hops(left - 1, then)));
  }
}
