package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<Draft> due = Promise.withResolvers();
    Timer timer = setTimeout(() -> due.resolve(draft), ms);
    return due.promise().then(Draft::render).finallyRun(() -> clearTimeout(timer));
  }
}
