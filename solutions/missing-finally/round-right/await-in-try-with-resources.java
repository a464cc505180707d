package course.missingfinally;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Optional;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  private interface Undo extends AutoCloseable {
    @Override
    void close();
  }

  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(
            () -> {
              spinner.show();
              try (Undo shown = spinner::hide) {
                await(ticks(2));
                return Optional.ofNullable(await(inbox.fetch()));
              }
            })
        .finallyCompose(() -> ticks(15))
        .then(mail -> mail.orElse(null));
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
