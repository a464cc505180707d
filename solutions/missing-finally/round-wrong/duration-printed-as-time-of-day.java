// Breaks outcome: the debug line prints the duration as a time of day, which throws from 24 hours on. Input: a fetch that succeeds after 25 hours; the promise rejects with a DateTimeException.
package course.missingfinally;

import static sixphase.js.Globals.*;

import java.time.LocalTime;
import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      long began = now();
      spinner.show();
      try {
        return await(inbox.fetch());
      } finally {
        spinner.hide();
        log("the fetch took " + LocalTime.ofSecondOfDay((now() - began) / 1000));
      }
    });
  }
}
