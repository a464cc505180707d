// Breaks outcome: fetch() is used as if it were a getter of one promise. Input: a fetch that succeeds after 10 ms; the mail is fetched twice.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    inbox.fetch().thenAccept(mail -> spinner.hide(), error -> spinner.hide());
    return inbox.fetch();
  }
}
