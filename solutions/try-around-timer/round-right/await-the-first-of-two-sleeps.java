package course.tryaroundtimer;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.AbortController;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    AbortController spare = new AbortController();
    Promise<Void> due = Promise.any(List.of(sleep(ms), sleep(ms, spare.signal())));
    return async(
        () -> {
          await(due);
          spare.abort();
          await(ticks(6));
          return draft.render();
        });
  }

  /** Fulfils later in this same macrotask. */
  private static Promise<Void> ticks(int count) {
    Deferred<Void> done = Promise.withResolvers();
    nextTick(() -> done.resolve(null));
    return count <= 1 ? done.promise() : done.promise().thenCompose(tick -> ticks(count - 1));
  }
}
