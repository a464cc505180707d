package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    new Runnable() {
      final Timer timer = setInterval(this, ms);

      @Override
      public void run() {
        clearInterval(timer);
        preview.resolveWith(new Promise<String>((resolve, reject) -> resolve.accept(draft.render())));
      }
    };
    return preview.promise();
  }
}
