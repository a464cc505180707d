// Breaks failure: the await after the slow notice is outside the try. Input: a fetch that fails after 45,000 ms; the spinner is never hidden.
package course.missingfinally;

import static sixphase.js.Globals.*;

import sixphase.contracts.missingfinally.MissingFinallyContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;
import sixphase.js.Timer;

public class MissingFinally implements MissingFinallyContract {
  @Override
  public Promise<String> refresh(Inbox inbox, Spinner spinner) {
    return async(() -> {
      spinner.show();
      Promise<String> fetching = inbox.fetch();
      Deferred<Boolean> isSlow = Promise.withResolvers();
      Timer timer = setTimeout(() -> isSlow.resolve(true), 30_000);
      fetching.thenAccept(mail -> isSlow.resolve(false), isSlow::reject);
      try {
        if (await(isSlow.promise())) {
          log("The connection is slow.");
        }
      } catch (RuntimeException error) {
        spinner.hide();
        throw error;
      } finally {
        clearTimeout(timer);
      }
      String mail = await(fetching);
      spinner.hide();
      return mail;
    });
  }
}
