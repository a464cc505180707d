// Breaks outcome: the helper that is kept for a spinner holds on to the first inbox. Input: refresh(work, spinner) ends, then refresh(home, spinner); home is never fetched, and the promise fulfils with the mail of work.
package course.missingfinally;

import static sixphase.js.Globals.*;

import java.util.IdentityHashMap;
import java.util.Map;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  private record Pane(Inbox inbox, Spinner spinner) {
    Promise<String> refresh() {
      spinner.show();
      return inbox.fetch().finallyRun(spinner::hide);
    }
  }

  private final Map<Spinner, Pane> panes = new IdentityHashMap<>();

  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return panes.computeIfAbsent(spinner, unused -> new Pane(inbox, spinner)).refresh();
  }
}
