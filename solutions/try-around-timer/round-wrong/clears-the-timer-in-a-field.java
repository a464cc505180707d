// Breaks html: the timer is kept in a field for the clean-up, so one call clears the timer of another. Input: previews after 30 ms and 50 ms, both asked for at 0 ms; the second never settles.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class TryAroundTimer implements TryAroundTimerContract {
  private Timer timer;

  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Deferred<String> preview = Promise.withResolvers();
    timer =
        setTimeout(
            () -> {
              try {
                preview.resolve(draft.render());
              } catch (RuntimeException error) {
                preview.reject(error);
              } finally {
                clearTimeout(timer);
              }
            },
            ms);
    return preview.promise();
  }
}
