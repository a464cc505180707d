// Breaks success: a safety timer hides the spinner after a minute. Input: a fetch that succeeds after 90 s; the spinner is hidden at 60 s.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      spinner.show();
      // The spinner must not spin for ever.
      Timer guard = setTimeout(spinner::hide, 60_000);
      try {
        return await(inbox.fetch());
      } finally {
        clearTimeout(guard);
        spinner.hide();
      }
    });
  }
}
