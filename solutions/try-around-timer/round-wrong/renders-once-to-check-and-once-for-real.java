// Breaks on-time: a trial render checks the text first. Input: a well-formed draft and 10 ms; render is called twice.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    setTimeout(() -> {
      try {
        draft.render();
      } catch (RuntimeException error) {
        preview.reject(error);
        return;
      }
      preview.resolve(draft.render());
    }, ms);
    return preview.promise();
  }
}
