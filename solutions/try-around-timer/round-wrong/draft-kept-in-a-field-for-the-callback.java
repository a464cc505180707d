// Breaks html: the callback renders the newest call's draft. Input: draft A after 10 ms and draft B after 20 ms, asked for together; both promises give B's HTML.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  private Draft draft;

  private String render(Void woken) {
    return draft.render();
  }

  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    this.draft = draft;
    return sleep(ms).then(this::render);
  }
}
