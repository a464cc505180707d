// Breaks on-time: after 30 s it hangs a log line on the fetch and drops that promise, so a slow failure leaves an unhandled rejection behind. Input: a fetch that fails after 45 s; the spinner is hidden, and then the unhandled rejection ends the program.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    spinner.show();
    Promise<String> fetched = inbox.fetch();
    Timer notice =
        setTimeout(
            () -> {
              log("the server is slow");
              fetched.thenRun(() -> log("the server has answered after all"));
            },
            30_000);
    return fetched.finallyRun(
        () -> {
          clearTimeout(notice);
          spinner.hide();
        });
  }
}
