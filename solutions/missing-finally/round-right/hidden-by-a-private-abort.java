package course.missingfinally;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.List;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.AbortController;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    AbortController over = new AbortController();
    Deferred<String> outcome = Promise.withResolvers();
    spinner.show();
    Promise<String> fetched = inbox.fetch();
    over.signal().addEventListener(spinner::hide);
    over.signal().addEventListener(() -> outcome.resolveWith(fetched));
    Promise.allSettled(List.of(fetched)).thenRun(() -> nextTick(() -> over.abort()));
    return outcome.promise();
  }
}
