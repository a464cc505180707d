// Breaks failure: the error is only printed. Input: ms is 30 and render throws; the promise never settles.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    setTimeout(
        () -> {
          try {
            preview.resolve(draft.render());
          } catch (RuntimeException error) {
            log("could not render: " + error.getMessage());
          }
        },
        ms);
    return preview.promise();
  }
}
