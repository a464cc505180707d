package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    // Begin from a known state.
    spinner.hide();
    spinner.show();
    return Promise.resolve()
        .thenCompose(begun -> inbox.fetch())
        .catchError(error -> {
          spinner.hide();
          log("refresh failed: " + error);
          throw error;
        })
        .finallyRun(spinner::hide);
  }
}
