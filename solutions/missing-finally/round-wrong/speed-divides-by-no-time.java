// Breaks outcome: the speed is divided by the time taken, which may be 0. Input: fetch returns a promise already fulfilled with "3 new mails"; the promise rejects with an ArithmeticException.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    long began = now();
    spinner.show();
    return inbox.fetch().finallyRun(spinner::hide).then(mail -> {
      if (mail != null) {
        log("Fetched " + mail.length() * 1000L / (now() - began) + " characters a second.");
      }
      return mail;
    });
  }
}
