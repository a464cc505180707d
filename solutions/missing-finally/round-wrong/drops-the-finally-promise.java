// Breaks on-time: the promise of finallyRun is dropped, which leaves an unhandled rejection behind. Input: a fetch that rejects at 30 ms; the caller handles the error, and it is still reported as unhandled.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    Promise<String> mail = inbox.fetch();
    mail.finallyRun(spinner::hide);
    return mail;
  }
}
