// Breaks success: the clean-up hides the newest call's spinner. Input: two overlapping refreshes with a spinner each, of 10 and 30 ms; the first spinner is never hidden.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  private Spinner spinner;

  private void stopSpinning() {
    spinner.hide();
  }

  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    this.spinner = spinner;
    spinner.show();
    return inbox.fetch().finallyRun(this::stopSpinning);
  }
}
