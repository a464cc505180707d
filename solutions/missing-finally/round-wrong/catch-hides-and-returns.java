// Breaks outcome: the catch block hides the spinner and swallows the error. Input: a fetch that rejects at 30 ms; the promise fulfils with null.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(
        () -> {
          spinner.show();
          try {
            String mail = await(inbox.fetch());
            spinner.hide();
            return mail;
          } catch (RuntimeException error) {
            spinner.hide();
            return null;
          }
        });
  }
}
