package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.AbortSignal;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    // The signal's own timer does not keep the loop alive.
    Timer keepAlive = setInterval(() -> {}, Integer.MAX_VALUE);
    Deferred<Void> due = Promise.withResolvers();
    AbortSignal.timeout(ms).addEventListener(() -> {
      clearInterval(keepAlive);
      due.resolve(null);
    });
    return due.promise().then(ready -> draft.render());
  }
}
