// Breaks on-time: the clock is polled in steps of 10 ms. Input: ms = 25; render is called at 30 ms.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    return async(() -> {
      long due = now() + ms;
      // Sleep most of the way, then look at the clock every 10 ms.
      if (ms >= 10) await(sleep(ms / 10 * 10));
      while (now() < due) await(sleep(10));
      return draft.render();
    });
  }
}
