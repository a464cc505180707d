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
            return await(inbox.fetch());
          } finally {
            spinner.hide();
          }
        });
  }
}
