// Breaks waits: the promise for the rest of the list is dropped. Input: mails a, b, c of 10 ms each; the promise fulfils at 10 ms, not at 30 ms.
package course.lostreturn;

import static sixphase.js.Globals.*;

import java.util.List;
import sixphase.contracts.lostreturn.LostReturnContract;
import sixphase.js.Promise;

public class LostReturn implements LostReturnContract {
  @Override
  public Promise<Void> sendAll(List<String> mails, Mailer mailer) {
    if (!mails.isEmpty()) {
      List<String> rest = mails.subList(1, mails.size());
      return mailer.send(mails.get(0)).thenRun(() -> sendAll(rest, mailer));
    }
    return Promise.resolve();
  }
}
