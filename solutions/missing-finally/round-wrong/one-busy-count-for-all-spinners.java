// Breaks on-time: one count of open refreshes decides when to hide. Input: two refreshes with their own spinners take 10 and 20 ms; the first spinner is never hidden.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      busy++;
      spinner.show();
      try {
        return await(inbox.fetch());
      } finally {
        if (--busy == 0) spinner.hide();
      }
    });
  }

  private int busy;
}
