package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    return async(
        () -> {
          await(sleep(ms));
          return draft.render();
        });
  }
}
