// Breaks html: null stands for "render threw". Input: render returns null; the promise never settles.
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
      String html = null;
      try {
        html = draft.render();
      } catch (RuntimeException error) {
        preview.reject(error);
      }
      if (html != null) preview.resolve(html);
    }, ms);
    return preview.promise();
  }
}
