// Breaks on-time: the delay is turned into seconds and back, and the timer cuts off the inexact result. Input: ms = 1001 becomes 1000.9999999999999; render is called after 1000 ms.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    return pause(ms / 1000.0).then(woken -> draft.render());
  }

  private static Promise<Void> pause(double seconds) {
    return sleep(seconds * 1000);
  }
}
