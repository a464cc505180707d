package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    Promise<String> mail = inbox.fetch();
    spinner.show();
    return mail.then(text -> true, error -> false)
        .thenAccept(succeeded -> System.out.println("fetched: " + succeeded))
        .thenRun(spinner::hide)
        .thenCompose(hidden -> mail);
  }
}
