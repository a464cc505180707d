// Breaks on-time: a second call for a draft joins the preview that is waiting. Input: previewAfter(10, d) and previewAfter(30, d); render runs at 10 ms only.
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    Promise<String> known = waiting.get(draft);
    if (known != null) return known;
    Promise<String> preview = sleep(ms).then(woken -> {
      waiting.remove(draft);
      return draft.render();
    });
    waiting.put(draft, preview);
    return preview;
  }

  private final Map<Draft, Promise<String>> waiting = new IdentityHashMap<>();
}
