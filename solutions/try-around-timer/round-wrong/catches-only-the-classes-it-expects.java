// Breaks caught: the catch names two classes only. Input: render throws an IndexOutOfBoundsException; it reaches the loop and ends the program.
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
        preview.resolve(draft.render());
      } catch (IllegalArgumentException | IllegalStateException malformed) {
        preview.reject(malformed);
      }
    }, ms);
    return preview.promise();
  }
}
