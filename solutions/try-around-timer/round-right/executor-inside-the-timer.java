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
      // A throw in the executor rejects its promise.
      Promise<String> html = new Promise<>((resolve, reject) -> resolve.accept(draft.render()));
      preview.resolveWith(html);
    }, ms);
    return preview.promise();
  }
}
