// Breaks on-time: render was moved out of the callback into the try. Input: ms is 30; render is called at 0 ms.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    try {
      String html = draft.render();
      setTimeout(() -> preview.resolve(html), ms);
    } catch (RuntimeException error) {
      setTimeout(() -> preview.reject(error), ms);
    }
    return preview.promise();
  }
}
