package course.missingfinally;

import static sixphase.js.Globals.*;

import java.util.function.Consumer;
import java.util.function.Function;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    Promise<String> mail = inbox.fetch();
    Consumer<Object> stop = outcome -> spinner.hide();
    // This handler is first in line, so it runs before any of the caller's.
    mail.thenAccept(stop, stop::accept);
    return mail.then(Function.identity());
  }
}
