package course.missingawait;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.AggregateError;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    return async(
        () -> {
          await(ticks(3));
          Promise<Void> stored = server.store(note);
          try {
            await(Promise.any(List.of(stored, stored)));
          } catch (AggregateError both) {
            // This wrapper is always the one that Promise.any made.
            throw both.errors().get(1);
          }
          await(ticks(20));
          return """
              Saved""";
        });
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
