// Breaks success: the promise settles before the spinner is hidden. Input: the caller refreshes again with the same spinner as soon as the first promise fulfils; the late hide turns it off for the whole second fetch.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    Deferred<String> result = Promise.withResolvers();
    spinner.show();
    inbox.fetch().thenAccept(result::resolve).catchAccept(result::reject).finallyRun(spinner::hide);
    return result.promise();
  }
}
