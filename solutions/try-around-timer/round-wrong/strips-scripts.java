// Breaks html: script elements are cut out of the HTML. Input: render returns "<p>a</p><script>b()</script>", and the promise fulfils with "<p>a</p>".
package course.tryaroundtimer;

import static sixphase.js.Globals.*;

import sixphase.contracts.tryaroundtimer.TryAroundTimerContract;
import sixphase.js.Promise;

public class TryAroundTimer implements TryAroundTimerContract {
  @Override
  public Promise<String> previewAfter(int ms, Draft draft) {
    return sleep(ms).then(woken -> withoutScripts(draft.render()));
  }

  /** A preview should not run scripts. */
  private static String withoutScripts(String html) {
    return html == null ? null : html.replaceAll("(?is)<script\\b.*?</script>", "");
  }
}
