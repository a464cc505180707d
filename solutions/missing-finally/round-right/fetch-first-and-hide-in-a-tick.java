package course.missingfinally;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    Promise<String> mail = inbox.fetch();
    spinner.show();
    return mail.finallyCompose(() -> new Promise<Void>((resolve, reject) -> nextTick(() -> {
      spinner.hide();
      resolve.accept(null);
    })));
  }
}
