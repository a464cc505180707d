package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    Promise<String> mail = inbox.fetch();
    return mail.thenAccept(text -> spinner.hide(), error -> spinner.hide())
        .thenCompose(hidden -> mail);
  }
}
