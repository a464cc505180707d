// Breaks success: the finally block runs when the fetch starts, not when it ends. Input: a fetch that takes 30 ms; the spinner is hidden at 0 ms.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    try {
      return inbox.fetch();
    } finally {
      spinner.hide();
    }
  }
}
