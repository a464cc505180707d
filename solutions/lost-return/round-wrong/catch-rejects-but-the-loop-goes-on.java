// Breaks failure: reject is taken to end the loop. Input: mails a, b, c, of which b fails; the promise rejects, but c is still sent.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Deferred;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    Deferred<Void> done = Promise.withResolvers();
    async(() -> {
      for (String mail : mails) {
        try {
          await(mailer.send(mail));
        } catch (RuntimeException error) {
          done.reject(error);
        }
      }
      done.resolve(null);
    });
    return done.promise();
  }
}
