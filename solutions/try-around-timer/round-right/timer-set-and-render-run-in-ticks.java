package course.tryaroundtimer;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<Draft> due = Promise.withResolvers();
    nextTick(() -> setTimeout(() -> nextTick(() -> due.resolve(draft)), ms));
    return due.promise().then(Draft::render).finallyRun(() -> log("preview ended at " + now()));
  }
}
