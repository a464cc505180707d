// Breaks outcome: a null guard changes the mail. Input: the fetch fulfils with null; the promise fulfils with "".
package course.missingfinally;

import static sixphase.js.Globals.*;

import java.util.Objects;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    return inbox.fetch().then(mail -> Objects.requireNonNullElse(mail, "")).finallyRun(spinner::hide);
  }
}
